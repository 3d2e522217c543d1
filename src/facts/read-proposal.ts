// One branch -> what it proposes. The patch is enough for most, and whole files are fetched for the rest.
import { applyPatch } from 'diff'
import { Unavailable } from '../../rules/model/facts.js'
import type { ProposedChange } from '../../rules/model/other-pull.js'
import { MOST_FILES, type BranchDiff, type ComparedFile } from '../io/github/comparisons.js'
import { isGitHubError } from '../io/github/errors.js'
import type { DiffReaders } from '../io/github/known-diffs.js'
import type { GitObjects } from '../io/github/objects.js'
import { readPatch } from '../io/github/patch.js'
import type { FormattedFile } from '../list/documents.js'
import { proposalOfLines, proposalOfTexts } from '../list/proposed.js'
import type { Policy } from '../policy/policy.js'
import { listFileAt, searchList, type ListFile } from '../repository/find-list.js'
import { isRegularFile } from '../repository/reader.js'

interface TodaysList {
  tip: string
  policy: Policy
  files: readonly ListFile[]
}

type Commits = Record<'base' | 'head', string>

async function textAt(objects: GitObjects, commit: string, { path, format }: FormattedFile): Promise<string> {
  const file = await objects.find(commit, path)
  if (!file || !isRegularFile(file)) return ''
  if (file.size > format.mostBytes)
    throw new Unavailable('its list is over the size limit; close it to let the others through', true)
  return (await objects.bytes(file)).toString()
}

/** A file that is broken still shows its addresses. */
async function byTexts(
  objects: GitObjects,
  file: FormattedFile,
  { base, head }: Commits,
): Promise<ProposedChange> {
  const [before, after] = await Promise.all([textAt(objects, base, file), textAt(objects, head, file)])
  return (
    (file.format.entryInLine ? undefined : proposalOfTexts(file, before, after)) ??
    proposalOfLines(file.format, before.split('\n'), after.split('\n'))
  )
}

/** An entry of data needs the file around it. Today's is at hand, and serves wherever the patch fits it. */
async function byPatch(objects: GitObjects, tip: string, file: FormattedFile, change: ComparedFile) {
  const lines = readPatch(change)
  if (!lines) return undefined
  if (file.format.entryInLine) return proposalOfLines(file.format, lines.removed, lines.added)
  const before = change.status === 'added' ? '' : await textAt(objects, tip, file)
  const after = applyPatch(before, change.patch ?? '', { autoConvertLineEndings: false })
  return after === false ? undefined : proposalOfTexts(file, before, after)
}

async function filesThatDiffer(objects: GitObjects, policy: Policy, { base, head }: Commits) {
  const [before, after] = await Promise.all([
    searchList(objects, base, policy),
    searchList(objects, head, policy),
  ])
  const was = new Map(before.files.map((file) => [file.path, file]))
  const changed = after.files.filter(({ path, oid }) => was.get(path)?.oid !== oid)
  for (const { path } of after.files) was.delete(path)
  return [...changed, ...was.values()]
}

export async function readProposal(
  { objects, comparisons }: DiffReaders,
  { tip, policy, files }: TodaysList,
  { base, head, diff: known }: Commits & { diff: BranchDiff | undefined },
): Promise<ProposedChange> {
  const diff =
    known ??
    (await comparisons.between(base, head).catch((error: unknown) => {
      if (!isGitHubError(error, 'refused', 'missing')) throw error
    }))
  // With no diff to be had, whatever its list has and ours lacks counts as added.
  const commits = { base: diff?.mergeBase ?? base, head }
  const ofChange = async (change: ComparedFile) => {
    const file =
      files.find(({ path }) => path === change.filename) ??
      (await listFileAt(objects, tip, policy, change.filename))
    return file ? ((await byPatch(objects, tip, file, change)) ?? byTexts(objects, file, commits)) : undefined
  }
  const each = await Promise.all(
    diff && diff.files.length < MOST_FILES
      ? diff.files.map(ofChange)
      : (await filesThatDiffer(objects, policy, commits)).map((file) => byTexts(objects, file, commits)),
  )
  return {
    added: each.flatMap((one) => one?.added ?? []),
    removed: each.flatMap((one) => one?.removed ?? []),
  }
}
