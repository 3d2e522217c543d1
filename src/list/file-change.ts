// Three versions of one file -> the entries that a merge would take out and put in, and whatever else it would do.
import type { Unexplained, Unreadable } from '../../rules/model/submission.js'
import { readDocument, type FormattedFile } from './documents.js'
import { isUnreadable, type FileChange, type ListDocument } from './format.js'
import { mergeVersions, type Merge, type Versions } from './merge.js'

export interface Compared {
  tip: ListDocument
  readHead(): ListDocument | Unreadable
  /** The tip and the merge. Where they do not merge, the branch as it began and as it ends. */
  before: ListDocument
  after: ListDocument
  outcome: Merge['outcome']
}

/** What is broken before the branch touches it is not the author's to mend. */
const inherited = (why: Unreadable): Unreadable =>
  why.cause === 'broken' ? { ...why, cause: 'brokenAlready' } : why

export function compareVersions(file: FormattedFile, versions: Versions): Compared | Unreadable {
  const read = (text: string) => file.format.read(file.path, text)
  const tip = readDocument(file, versions.tip)
  if (isUnreadable(tip)) return inherited(tip)
  const merge = mergeVersions(versions)
  const merged = merge.outcome === 'merged' ? read(merge.text) : undefined
  // A large file's every version takes much memory, so the branch's own are read only where they are needed.
  if (merged && !isUnreadable(merged)) {
    const readHead = () => (merged.text === versions.head ? merged : read(versions.head))
    return { tip, readHead, before: tip, after: merged, outcome: 'merged' }
  }
  if (merged && versions.base === versions.tip) return merged
  const base = versions.base === versions.tip ? tip : read(versions.base)
  if (isUnreadable(base)) return inherited(base)
  const head = read(versions.head)
  if (isUnreadable(head)) return head
  // Lines may merge cleanly into what no parser takes, as when both sides add one key.
  return {
    tip,
    readHead: () => head,
    before: base,
    after: head,
    outcome: merged ? 'conflict' : merge.outcome,
  }
}

const UNMERGED: Partial<Record<Merge['outcome'], 'landed' | 'ambiguousMerge'>> = {
  landed: 'landed',
  ambiguous: 'ambiguousMerge',
}

export function readFileChange(file: FormattedFile, versions: Versions): FileChange & { conflict: boolean } {
  const only = (...unexplained: Unexplained[]) => ({ removed: [], added: [], unexplained, conflict: false })
  if (versions.base === versions.head) return only()
  const compared = compareVersions(file, versions)
  if ('cause' in compared) return only({ file: file.path, ...compared })
  const change = compared.before.changesTo(compared.after)
  if (compared.outcome === 'merged') return { ...change, conflict: false }
  const { added, removed, unexplained } = change
  const cause = UNMERGED[compared.outcome]
  return {
    added,
    removed,
    unexplained: [...(cause ? [{ cause, file: file.path }] : []), ...unexplained],
    conflict: !cause,
  }
}
