// A diff in a repository -> the texts that its submission is made from.
import type { ChangedFile, Unexplained, Unreadable } from '../../rules/model/submission.js'
import { LIMITS } from '../list/limits.js'
import { decodeList } from '../list/locate.js'
import type { FileTexts, ListTexts } from '../list/submission.js'
import { overLimit } from '../list/unreadable.js'
import { PLAIN_FILE, sortFiles, type ListAtCommit } from './changed-files.js'
import type { ListFile, ListMember } from './find-list.js'
import {
  isRegularFile,
  type Diff,
  type NoDiff,
  type RepositoryReader,
  type Sides,
  type TreeFile,
} from './reader.js'

const oversizeAmong = (
  { format }: ListMember,
  versions: readonly (TreeFile | undefined)[],
): Unreadable | undefined =>
  versions.some((version) => (version?.size ?? 0) > format.mostBytes)
    ? { cause: 'overLimit', what: 'the list', limit: format.mostBytes, unit: 'bytes' }
    : undefined

/** Both sides are as the diff says: ordinary files, or absent where the file comes or goes. */
function isAsSaid({ base, head }: Sides, { status, role }: ChangedFile): boolean {
  const mayLack = (when: ChangedFile['status']) => role === 'part' && status === when
  return (base ? isRegularFile(base) : mayLack('added')) && (head ? isRegularFile(head) : mayLack('removed'))
}

async function readChanged(
  reader: RepositoryReader,
  file: ListMember | ListFile,
  sides: Sides,
  changed: ChangedFile,
): Promise<FileTexts | Unexplained> {
  const { path, format, isTranslation } = file
  const unread = (why: Unreadable) => ({ ...why, file: path })
  if (!isAsSaid(sides, changed)) return unread({ cause: 'irregularFile' })
  const versions = [sides.base, sides.head, 'oid' in file ? file : undefined]
  const oversize = oversizeAmong(file, versions)
  if (oversize) return unread(oversize)
  const [base, head, tip] = await Promise.all(
    versions.map(async (version) => (version ? decodeList(await reader.bytes(version)) : '')),
  )
  if (base === undefined || head === undefined || tip === undefined) return unread({ cause: 'notText' })
  if (sides.head && head === '') return unread({ cause: 'emptied' })
  return { path, format, isTranslation, tip, branch: { base, head } }
}

/** It is only searched for duplicates, and a stray byte in it hides no link. */
async function readUnchanged(reader: RepositoryReader, file: ListFile): Promise<FileTexts | Unexplained> {
  const { path, format } = file
  const oversize = oversizeAmong(file, [file])
  if (oversize) return { ...oversize, file: path }
  return { path, format, isTranslation: false, tip: (await reader.bytes(file)).toString() }
}

/** `list` is as the default branch has it today. */
export async function readTexts(
  reader: RepositoryReader,
  list: ListAtCommit,
  diff: Diff | NoDiff,
): Promise<ListTexts> {
  const onTip = list.files.map((file) => file.path)
  if ('reason' in diff)
    return {
      listPaths: onTip,
      files: undefined,
      texts: [],
      unread: [{ cause: 'noDiff', reason: diff.reason }],
    }
  const { files: sorted, members, companions } = await sortFiles(reader, list, diff)
  const listPaths = [...new Set([...onTip, ...members.map(({ path }) => path)])]
  const none = (files: ChangedFile[], ...unread: Unexplained[]) => ({ listPaths, files, texts: [], unread })
  if (members.length === 0) return none(sorted)
  if (members.length > LIMITS.changedFiles) return none(sorted, overLimit('the change', 'changedFiles'))
  const others = list.files.filter((file) => !file.isTranslation && !members.includes(file))
  if (others.reduce((sum, file) => sum + (file.size ?? 0), 0) > LIMITS.allBytes)
    return none(sorted, overLimit('the list', 'allBytes'))

  const retyped = new Set<ChangedFile>()
  const [hasOneBase, ...read] = await Promise.all([
    diff.hasOneBase(),
    ...members.flatMap((member) =>
      sorted
        .filter(({ path }) => path === member.path)
        .map(async (changed) => {
          const sides = await diff.sidesOf(member.path)
          if (sides.head && sides.head.mode !== (sides.base?.mode ?? PLAIN_FILE)) retyped.add(changed)
          return readChanged(reader, member, sides, changed)
        }),
    ),
    ...others.map((file) => readUnchanged(reader, file)),
  ])
  const files = sorted.map((file): ChangedFile => (retyped.has(file) ? { ...file, status: 'retyped' } : file))
  if (!hasOneBase) return none(files, { cause: 'tangledHistory' })
  const unread = read.filter((each) => 'cause' in each)
  return unread.length > 0
    ? none(files, ...unread)
    : { ...none(files), texts: read.filter((each) => 'tip' in each), companions }
}
