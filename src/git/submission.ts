// A diff in a clone -> what the rules are to judge.
import type { ChangedFile, ListChange, Submission } from '../../rules/model/submission.js'
import { mergeChange, NOT_TEXT, type Merged } from '../list/change.js'
import { decodeList, findName } from '../list/locate.js'
import { isRegularMode, type Clone } from './clone.js'
import type { FileDiff } from './tree-diff.js'

export interface Proposal {
  listPath: string
  /** From the branch point to the head. */
  diff: readonly FileDiff[]
  /** The list's blob on the branch that the change goes onto. Default: as at the branch point. */
  onto?: string
}

export type Proposed = Submission & Pick<Merged, 'conflict'>

const STATUSES: Partial<Record<string, ChangedFile['status']>> = { A: 'added', D: 'removed', R: 'renamed' }

const statusOf = ({ status, before, after }: FileDiff): ChangedFile['status'] =>
  STATUSES[status] ?? (before.mode === after.mode ? 'modified' : 'retyped')

/** The list may have had another letter case when the branch was made. */
function listIn({ diff, listPath }: Proposal): FileDiff | undefined {
  const paths = diff.map((file) => file.path)
  return diff.find((file) => file.path === findName(paths, listPath))
}

/** The base's, the head's and the tip's blob; none unless the list is an ordinary file throughout. */
function versionsOf(proposal: Proposal): string[] {
  const list = listIn(proposal)
  if (!list || !isRegularMode(list.before.mode) || !isRegularMode(list.after.mode)) return []
  return [list.before.oid, list.after.oid, proposal.onto ?? list.before.oid]
}

const settled = (change: ListChange): Merged => ({ change, conflict: false })

function merged(proposal: Proposal, texts: ReadonlyMap<string, string | undefined>): Merged {
  if (!listIn(proposal)) return settled({ kind: 'none' })
  const versions = versionsOf(proposal)
  if (versions.length === 0) {
    const reason = 'the list is not an ordinary file on both sides of the change'
    return settled({ kind: 'unreadable', reason })
  }
  const [base, head, tip] = versions.map((oid) => texts.get(oid))
  return base === undefined || head === undefined || tip === undefined
    ? settled(NOT_TEXT)
    : mergeChange({ base, head, tip })
}

/** Reads all that `proposals` need at once. The function that it gives makes the submission of any of them. */
export async function readProposals(
  clone: Clone,
  proposals: readonly Proposal[],
): Promise<(proposal: Proposal) => Proposed> {
  const blobs = await clone.blobs(proposals.flatMap(versionsOf))
  const texts = new Map([...blobs].map(([oid, bytes]) => [oid, decodeList(bytes)]))
  return (proposal) => ({
    listPath: listIn(proposal)?.path ?? proposal.listPath,
    files: proposal.diff.map((file) => ({ path: file.path, status: statusOf(file) })),
    ...merged(proposal, texts),
  })
}
