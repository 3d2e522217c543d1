// What each file of a diff is to the list.
import { posix } from 'node:path'
import type { ChangedFile } from '../../rules/model/submission.js'
import { LIMITS } from '../list/limits.js'
import { isGlob, isPath } from '../policy/path-pattern.js'
import { listFileAt, pathTestOfAny, type ListFile, type ListMember, type ListSettings } from './find-list.js'
import type { Diff, RepositoryReader } from './reader.js'

/** The list as one commit has it. */
export interface ListAtCommit {
  commit: string
  policy: ListSettings
  files: readonly ListFile[]
}

export interface SortedFiles {
  files: ChangedFile[]
  /** Those of the list, on either side. */
  members: (ListMember | ListFile)[]
  companions: { path: string; oid: string }[]
}

export const PLAIN_FILE = '100644'

const foldersAndFile = (path: string) =>
  path.split('/').map((_, at, steps) => steps.slice(0, at + 1).join('/'))

/** As a disk that ignores letter case would store it. */
const folded = (path: string) => path.normalize('NFC').toLowerCase()

function clashFinder(paths: readonly string[]): (path: string) => string | undefined {
  const spellings = new Map<string, string>()
  const steps = new Set(paths.flatMap(foldersAndFile))
  for (const step of steps) if (!spellings.has(folded(step))) spellings.set(folded(step), step)
  return (path) => {
    const step = foldersAndFile(path).find((each) => spellings.get(folded(each)) !== each)
    return step && spellings.get(folded(step))
  }
}

/** Those that the list's mappings name, if they are new and ordinary files. */
export async function companionTestOf(policy: ListSettings, members: readonly ListMember[]) {
  return pathTestOfAny([...new Set(members.flatMap(({ path }) => policy.mappingOf(path)?.companions ?? []))])
}

async function companionsIn(diff: Diff, policy: ListSettings, members: readonly ListMember[]) {
  const fits = await companionTestOf(policy, members)
  const named = diff.files.filter(
    ({ path, status }) => status === 'added' && fits(path) && !members.some((member) => member.path === path),
  )
  if (named.length > LIMITS.changedFiles) return []
  const sides = await Promise.all(named.map(({ path }) => diff.sidesOf(path)))
  return sides.flatMap(({ head }) =>
    head?.mode === PLAIN_FILE && head.size !== 0 && (head.size ?? 0) <= LIMITS.listBytes
      ? { path: head.path, oid: head.oid }
      : [],
  )
}

export async function sortFiles(
  reader: RepositoryReader,
  list: ListAtCommit,
  diff: Diff,
): Promise<SortedFiles> {
  const { commit, policy } = list
  const listed = new Map(list.files.map((file) => [file.path, file]))
  const endings = new Set(list.files.map(({ path }) => posix.extname(path)))
  // A renamed file has left a path that the diff does not name, so what it does to the list is not known.
  const mayBeNew = ({ path, status }: ChangedFile) => status !== 'renamed' && endings.has(posix.extname(path))
  const found = await Promise.all(
    diff.files.map(
      async (file) =>
        listed.get(file.path) ?? (mayBeNew(file) ? listFileAt(reader, commit, policy, file.path) : undefined),
    ),
  )
  const members = found.filter((member) => member !== undefined)
  const [isGenerated, candidates] = await Promise.all([
    pathTestOfAny(policy.generated),
    companionsIn(diff, policy, members),
  ])
  const fresh = [...members, ...candidates].map(({ path }) => path).filter((path) => !listed.has(path))
  const taken = fresh.length > 0 ? (await reader.files(commit)).map(({ path }) => path) : []
  const companions = candidates.filter(({ path }) => !taken.includes(path))
  const clashOf = clashFinder([...taken, ...fresh])

  const patterns = [policy.list ?? list.files.map(({ path }) => path), policy.translations].flat()
  // The policy must still find its list afterwards.
  const mustStay = (path: string) =>
    patterns.some((it) => !isGlob(it) && isPath(it)(path)) || (listed.has(path) && listed.size === 1)
  const files = diff.files.map((file, at): ChangedFile => {
    const { path, status } = file
    if (isGenerated(path))
      return { ...file, generatedFrom: [policy.list ?? list.files.map((it) => it.path)].flat() }
    const isPart = found[at] !== undefined && status !== 'renamed' && !mustStay(path)
    const role = isPart ? 'part' : companions.some((it) => it.path === path) ? 'companion' : undefined
    return role ? { ...file, role, clashesWith: listed.has(path) ? undefined : clashOf(path) } : file
  })
  return { files, members, companions }
}
