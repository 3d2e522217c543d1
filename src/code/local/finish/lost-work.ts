// What the resolution of a conflict has dropped. It compares the ends alone, so it holds however git was driven between them.
import { count, quote } from '../../../../rules/model/phrases.js'
import { isBinary, SUBMODULE, type Clone } from '../../../io/git/clone.js'
import { listCommits } from '../../../io/git/log.js'
import { renamesBetween } from '../../../io/git/patches.js'
import type { TreeFile } from '../../../repository/reader.js'
import { generatedPaths } from '../../review/generated.js'
import { mergeBaseOf } from '../clone-source.js'
import { lostLines, SIDES, type LostLine, type Side, type ConflictVersions } from './lost-lines.js'

/** Commits: the two sides, and what was made of them. */
export type Resolution = Record<Side | 'result', string>

const STAGES = ['origin', ...SIDES, 'result'] as const

/** One file, under whatever name it has in each commit. */
type Lineage = Record<(typeof STAGES)[number], TreeFile | undefined> & { path: string }

const MOST_SHOWN = 20
const WHOSE = { branch: 'the pull request', base: 'the default branch', both: 'both sides' }

async function lineagesOf(clone: Clone, commits: Resolution): Promise<Lineage[]> {
  const parted = await mergeBaseOf(clone, commits.branch, commits.base)
  const filesOf = async (commit: string) =>
    new Map((await clone.files(commit)).map((file) => [file.path, file]))
  const [origin, branch, base, result, byBranch, byBase, since] = await Promise.all([
    filesOf(parted),
    filesOf(commits.branch),
    filesOf(commits.base),
    filesOf(commits.result),
    renamesBetween(clone, parted, commits.branch),
    renamesBetween(clone, parted, commits.base),
    renamesBetween(clone, commits.branch, commits.result),
  ])
  const paths = new Set([...origin.keys(), ...branch.keys(), ...base.keys()])
  for (const renamed of [...byBranch.values(), ...byBase.values()]) paths.delete(renamed)
  return [...paths].map((first) => {
    const [ofBranch, ofBase] = [byBranch.get(first) ?? first, byBase.get(first) ?? first]
    const renamed = [ofBranch, ofBase].filter((name) => name !== first)
    const path = [...renamed, first, since.get(ofBranch)].find((name) => name && result.has(name)) ?? first
    return {
      path,
      origin: origin.get(first),
      branch: branch.get(ofBranch),
      base: base.get(ofBase),
      result: result.get(path),
    }
  })
}

/** Only one side changed its content, or both alike, and the result has that content. */
function isPlainlyKept({ origin, branch, base, result }: Lineage): boolean {
  const changed = [branch, base].filter((side) => side?.oid !== origin?.oid)
  return (changed.length > 0 ? changed : [origin]).every((version) => version?.oid === result?.oid)
}

/** What was lost of the file as a whole. Where lines cannot be compared, only a third version can hold both sides. */
function lostOfFile(file: Lineage, side: Side, hasLines: boolean): string | undefined {
  const { origin, result, [side]: own } = file
  const other = file[side === 'branch' ? 'base' : 'branch']
  if (!own) return origin && result ? `${WHOSE[side]} deleted it, and it is back` : undefined
  const isChanged = own.oid !== origin?.oid
  if (!result) {
    // If the other side deleted the file, this side's lines may have gone to another.
    const isExcused = origin && !other && (hasLines || !isChanged)
    return isExcused ? undefined : `it is gone, though ${WHOSE[side]} has it`
  }
  if (origin && own.path !== origin.path && result.path === origin.path)
    return `${WHOSE[side]} renamed it to ${quote(own.path)}, which is undone`
  if (origin && own.mode !== origin.mode && result.mode === origin.mode)
    return `${WHOSE[side]} changed its mode, which is undone`
  const isDropped = isChanged && result.oid !== own.oid && [origin?.oid, other?.oid].includes(result.oid)
  return isDropped && !hasLines ? `what ${WHOSE[side]} changed in it is gone` : undefined
}

/** Gives `undefined` for what is not merged by lines: a lock file is made anew, with other checksums. */
async function versionsOf(clone: Clone, file: Lineage): Promise<ConflictVersions | undefined> {
  const { path } = file
  if (generatedPaths('', [])(path) || STAGES.some((stage) => file[stage]?.mode === SUBMODULE))
    return undefined
  const blobs = await clone.blobs(STAGES.flatMap((stage) => file[stage]?.oid ?? []))
  if ([...blobs.values()].some(isBinary)) return undefined
  const text = (version: TreeFile | undefined) => blobs.get(version?.oid ?? '')?.toString() ?? ''
  return {
    path,
    origin: text(file.origin),
    branch: text(file.branch),
    base: text(file.base),
    result: text(file.result),
  }
}

const describe = ({ path, side, is, line }: LostLine) =>
  is === 'gone'
    ? `${path}: ${quote(line.trim())}, of ${WHOSE[side]}, is gone`
    : `${path}: ${quote(line.trim())}, which ${WHOSE[side]} took out, is back`

async function droppedCommits(clone: Clone, { branch, base, result }: Resolution): Promise<string[]> {
  const kept = new Set((await listCommits(clone, [`${base}..${result}`])).map(({ subject }) => subject))
  const own = await listCommits(clone, [
    '--no-merges',
    '--right-only',
    '--cherry-pick',
    `${base}...${branch}`,
  ])
  return own
    .filter(({ subject }) => !kept.has(subject))
    .map(({ sha, subject }) => `commit ${sha.slice(0, 7)}, ${quote(subject)}, is gone`)
}

/** One line of plain text for each loss. None, if the work of both sides is kept. */
export async function lostWork(clone: Clone, resolution: Resolution): Promise<string[]> {
  const losses: string[] = []
  const texts: ConflictVersions[] = []
  for (const file of await lineagesOf(clone, resolution)) {
    const versions = isPlainlyKept(file) ? undefined : await versionsOf(clone, file)
    const whole = SIDES.flatMap((side) => lostOfFile(file, side, versions !== undefined) ?? [])
    losses.push(...whole.map((loss) => `${file.path}: ${loss}`))
    if (versions && whole.length === 0) texts.push(versions)
  }
  losses.push(...lostLines(texts).map(describe))
  if (losses.length === 0) return []
  const all = [...(await droppedCommits(clone, resolution)), ...losses]
  const rest = all.length - MOST_SHOWN
  return [...all.slice(0, MOST_SHOWN), ...(rest > 0 ? [`and ${count(rest, 'more line')}`] : [])]
}
