// A diff in a repository -> the texts that its submission is made from.
import type { ChangedFile, Unexplained, Unreadable } from '../../rules/model/submission.js'
import { LIMITS } from '../list/limits.js'
import { decodeList } from '../list/locate.js'
import type { FileTexts, ListTexts } from '../list/submission.js'
import { overLimit } from '../list/unreadable.js'
import type { ListFile } from './find-list.js'
import {
  isRegularFile,
  type Diff,
  type NoDiff,
  type RepositoryReader,
  type Sides,
  type TreeFile,
} from './reader.js'

type Reader = Pick<RepositoryReader, 'bytes'>

const oversizeAmong = ({ format }: ListFile, versions: readonly TreeFile[]): Unreadable | undefined =>
  versions.some(({ size = 0 }) => size > format.mostBytes)
    ? { cause: 'overLimit', what: 'the list', limit: format.mostBytes, unit: 'bytes' }
    : undefined

async function readChanged(
  reader: Reader,
  file: ListFile,
  { base, head }: Sides,
): Promise<FileTexts | Unexplained> {
  const unread = (why: Unreadable) => ({ ...why, file: file.path })
  if (!base || !head || !isRegularFile(base) || !isRegularFile(head))
    return unread({ cause: 'irregularFile' })
  const oversize = oversizeAmong(file, [base, head, file])
  if (oversize) return unread(oversize)
  const bytes = await Promise.all([base, head, file].map((version) => reader.bytes(version)))
  const [baseText, headText, tip] = bytes.map(decodeList)
  if (baseText === undefined || headText === undefined || tip === undefined)
    return unread({ cause: 'notText' })
  return {
    path: file.path,
    format: file.format,
    isTranslation: file.isTranslation,
    tip,
    branch: { base: baseText, head: headText },
  }
}

/** It is only searched for duplicates, and a stray byte in it hides no link. */
async function readUnchanged(reader: Reader, file: ListFile): Promise<FileTexts | Unexplained> {
  const oversize = oversizeAmong(file, [file])
  if (oversize) return { ...oversize, file: file.path }
  return {
    path: file.path,
    format: file.format,
    isTranslation: false,
    tip: (await reader.bytes(file)).toString(),
  }
}

/** `list` is as the default branch has it today. */
export async function readTexts(
  reader: Reader,
  list: readonly ListFile[],
  diff: Diff | NoDiff,
): Promise<ListTexts> {
  const listPaths = list.map((file) => file.path)
  const none = (files: ChangedFile[] | undefined, ...unread: Unexplained[]) => ({
    listPaths,
    files,
    texts: [],
    unread,
  })
  if ('reason' in diff) return none(undefined, { cause: 'noDiff', reason: diff.reason })
  const changed = list.filter((file) => diff.files.some(({ path }) => path === file.path))
  const others = list.filter((file) => !file.isTranslation && !changed.includes(file))
  if (changed.length === 0) return none(diff.files)
  if (changed.length > LIMITS.changedFiles) return none(diff.files, overLimit('the change', 'changedFiles'))
  if (others.reduce((sum, file) => sum + (file.size ?? 0), 0) > LIMITS.allBytes)
    return none(diff.files, overLimit('the list', 'allBytes'))

  const retyped = new Set<string>()
  const [hasOneBase, ...read] = await Promise.all([
    diff.hasOneBase(),
    ...changed.map(async (file) => {
      const sides = await diff.sidesOf(file.path)
      if (sides.base && sides.head && sides.base.mode !== sides.head.mode) retyped.add(file.path)
      return readChanged(reader, file, sides)
    }),
    ...others.map((file) => readUnchanged(reader, file)),
  ])
  const files = diff.files.map((file): ChangedFile =>
    retyped.has(file.path) ? { ...file, status: 'retyped' } : file,
  )
  if (!hasOneBase) return none(files, { cause: 'tangledHistory' })
  const unread = read.filter((each) => 'cause' in each)
  return unread.length > 0
    ? none(files, ...unread)
    : { ...none(files), texts: read.filter((each) => 'tip' in each) }
}
