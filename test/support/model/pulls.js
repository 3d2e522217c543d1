import { divergence, mergedTree, writeCommit } from '../git/commits.js'
import { diff } from '../git/diff.js'
import { passes, rollup } from './checks.js'
import { now } from './time.js'

/** Issues and pull requests draw their numbers from one sequence. */
export const nextNumber = ({ pulls, issues }) =>
  [...pulls, ...issues].reduce((highest, { number = 0 }) => Math.max(highest, number), 0) + 1

export function openPull(github, { changes, from, head, message, ...fields } = {}) {
  const { store } = github
  const { number = nextNumber(github), createdAt = now(), merged = false } = fields
  const { state = merged ? 'closed' : 'open', closedAt = state === 'open' ? null : now() } = fields
  const pull = {
    number,
    title: 'Add an entry',
    body: '',
    author: 'contributor',
    fork: true,
    headRef: `patch-${number}`,
    base: github.branch,
    draft: false,
    stacked: false,
    state,
    createdAt,
    updatedAt: closedAt ?? createdAt,
    closedAt,
    closedBy: state === 'open' ? null : 'maintainer',
    merged,
    mergeCommit: null,
    mergeableAfterReads: 0,
    labels: [],
    checks: [],
    reviews: [],
    comments: [],
    reviewComments: [],
    ...fields,
  }
  if (!baseTip(github, pull)) store.setRef(`refs/heads/${pull.base}`, github.tip)
  // As on GitHub, this is the base when the pull request was last pushed to, and soon not the tip.
  pull.baseSha = baseTip(github, pull)
  trackHead(store, pull)
  pull.head =
    head ??
    writeCommit(store, {
      parents: [from ?? pull.baseSha],
      changes,
      message: message ?? pull.title,
      author: pull.author ?? undefined,
      authoredAt: createdAt,
    })
  github.pulls.push(pull)
  return pull
}

/** Makes `pull.head` a view of the real refs: assigning moves them, and a real push moves it. */
function trackHead(store, pull) {
  const branch = `refs/heads/${pull.headRef}`
  let head
  const moveTo = (oid) => store.setRef(`refs/pull/${pull.number}/head`, (head = oid))
  Object.defineProperty(pull, 'head', {
    enumerable: true,
    get() {
      const pushed = !pull.fork && pull.state === 'open' && store.ref(branch)
      if (pushed && pushed !== head) {
        moveTo(pushed)
        pull.updatedAt = now()
      }
      return head
    },
    set(oid) {
      moveTo(oid)
      if (!pull.fork) store.setRef(branch, oid)
    },
  })
}

export function pushTo(github, pull, changes, commit = {}) {
  pull.head = writeCommit(github.store, { parents: [pull.head], changes, author: pull.author, ...commit })
  pull.baseSha = baseTip(github, pull)
  pull.updatedAt = now()
  return pull.head
}

export const baseTip = ({ store }, pull) => store.ref(`refs/heads/${pull.base}`)

export const standing = (github, pull) =>
  divergence(github.store, pull.state === 'open' ? baseTip(github, pull) : pull.baseSha, pull.head)

export const changedFiles = (github, pull) =>
  diff(github.store, standing(github, pull).mergeBase, pull.head).files

export const totalOf = (files, field) => files.reduce((sum, file) => sum + file[field], 0)

/** One read of what GitHub works out in the background. `mergeable: null` means that it is not done. */
export function readMergeability(github, pull) {
  const unknown = { mergeable: null, state: 'unknown' }
  if (pull.state !== 'open') return unknown
  if (pull.mergeableAfterReads > 0) {
    pull.mergeableAfterReads -= 1
    return unknown
  }
  if (!mergedTree(github.store, baseTip(github, pull), pull.head)) return { mergeable: false, state: 'dirty' }
  return { mergeable: true, state: mergeState(github, pull) }
}

function mergeState(github, pull) {
  if (pull.draft) return 'draft'
  if (github.settings.upToDateRequired && standing(github, pull).behindBy > 0) return 'behind'
  if (github.settings.protection) return 'blocked'
  return rollup(github, pull.head).every(passes) ? 'clean' : 'unstable'
}

export function closingIssues(github, pull) {
  const references = (pull.body ?? '').matchAll(/\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? +#(\d+)/gi)
  const numbers = [...references].map(([, number]) => Number(number))
  return allIssues(github).filter((issue) => numbers.includes(issue.number))
}

/** Completes, in place, the issues that a test added as plain objects. */
export function allIssues(github) {
  for (const issue of github.issues) {
    const { number = nextNumber(github), createdAt = now() } = issue
    const defaults = { title: '', body: '', author: 'contributor', state: 'open', labels: [], comments: [] }
    Object.assign(issue, { ...defaults, number, createdAt, updatedAt: createdAt, ...issue })
  }
  return github.issues
}
