// Two commits on GitHub -> what the rules are to judge.
import type { ChangedFile, ListChange, Submission } from '../../rules/model/submission.js'
import type { Comparison } from '../github/comparisons.js'
import { isGitHubError } from '../github/errors.js'
import { isRegularFile, type FileEntry, type GitObjects } from '../github/objects.js'
import { readPatch, withInsertions } from '../github/patch.js'
import { mergeChange, NOT_TEXT, TOO_LARGE, type Merged } from '../list/change.js'
import { LIMITS } from '../list/limits.js'
import { decodeList, defaultListName } from '../list/locate.js'
import type { Policy } from '../policy/policy.js'
import { RunError } from '../run-error.js'
import type { Session } from './session.js'

export interface Gathered extends Omit<Submission, 'pull'> {
  conflict: boolean
  /** Absent where GitHub cannot compare the two commits. */
  comparison?: Comparison
}

const STATUSES: Partial<Record<string, ChangedFile['status']>> = {
  modified: 'modified',
  added: 'added',
  copied: 'added',
  removed: 'removed',
  renamed: 'renamed',
}

const settled = (change: ListChange): Merged => ({ change, conflict: false })
const unreadable = (reason: string) => settled({ kind: 'unreadable', reason })

export async function findList(objects: GitObjects, tip: string, policy: Policy): Promise<FileEntry> {
  const path = policy.list ?? defaultListName((await objects.tree(tip)).map((entry) => entry.name))
  const file = await objects.find(tip, path, { anyCase: true })
  if (file && isRegularFile(file)) return file
  const problem = file ? 'is a link or a folder' : 'is not on the default branch'
  throw new RunError(`The list ${path} ${problem}. Name the list file itself under \`list\` in the policy.`)
}

type Sides = Record<'base' | 'head' | 'tip', FileEntry>

async function mergeLists(objects: GitObjects, sides: Sides, comparison: Comparison): Promise<Merged> {
  const { base, head, tip } = sides
  if (Math.max(base.size, head.size, tip.size) > LIMITS.listBytes) return settled(TOO_LARGE)
  const textOf = async ({ oid }: FileEntry) => decodeList(await objects.blob(oid))
  const [baseText, tipText] = await Promise.all([textOf(base), textOf(tip)])
  if (baseText === undefined || tipText === undefined) return settled(NOT_TEXT)

  // The patch saves fetching the head's list, but only if the result hashes to the head's blob.
  const file = comparison.files.find(({ filename }) => filename === tip.path)
  const patch = file && readPatch(file)
  if (patch && patch.added.length <= LIMITS.addedLines)
    objects.rememberBlob(head.oid, withInsertions(baseText, patch))
  const headText = await textOf(head)
  return headText === undefined
    ? settled(NOT_TEXT)
    : mergeChange({ base: baseText, head: headText, tip: tipText })
}

export async function gather(session: Session, tip: string, head: string, policy: Policy): Promise<Gathered> {
  const { objects, comparisons } = session
  const [list, comparison] = await Promise.all([
    findList(objects, tip, policy),
    comparisons.between(tip, head).catch((error: unknown) => {
      if (
        isGitHubError(error, 'refused') ||
        (isGitHubError(error, 'missing') && /common ancestor/i.test(error.detail))
      )
        return error
      throw error
    }),
  ])
  const listPath = list.path
  if (comparison instanceof Error) {
    return { listPath, files: undefined, ...unreadable(`GitHub cannot give the diff (${comparison.detail})`) }
  }

  const files = comparison.files.map(({ filename, status }): ChangedFile => ({
    path: filename,
    status: STATUSES[status] ?? 'retyped',
  }))
  const gathered = (merged: Merged) => ({ listPath, files, comparison, ...merged })
  const listFile = files.find((file) => file.path === listPath)
  if (!listFile) return gathered(settled({ kind: 'none' }))
  const [atBase, atHead, hasOneBase] = await Promise.all([
    objects.find(comparison.mergeBase, listPath),
    objects.find(head, listPath),
    comparisons.hasOneMergeBase(comparison),
  ])
  if (atBase && atHead && atBase.mode !== atHead.mode) listFile.status = 'retyped'
  if (!atBase || !atHead || !isRegularFile(atBase) || !isRegularFile(atHead)) {
    return gathered(unreadable('the list is not an ordinary file on both sides of the change'))
  }
  if (!hasOneBase)
    return gathered(unreadable('the history of the branch is too tangled to foresee its merge'))
  return gathered(await mergeLists(objects, { base: atBase, head: atHead, tip: list }, comparison))
}
