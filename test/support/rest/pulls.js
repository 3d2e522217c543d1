import { diff } from '../git/diff.js'
import { changedFiles, readMergeability, standing, totalOf } from '../model/pulls.js'
import { timestamp } from '../model/time.js'
import { diffReply } from './commits.js'
import { accepts, requestedPull, requestedThreads } from './lookups.js'
import { paged } from './paging.js'
import { commitShape, threadShape } from './shapes.js'

const MAX_FILES = 3000
const MAX_COMMITS = 250

export function pullShape(github, pull) {
  const [owner, name] = github.name.split('/')
  const side = (owner, ref, sha) => ({
    label: `${owner}:${ref}`,
    ref,
    sha,
    repo: { full_name: `${owner}/${name}` },
  })
  return {
    ...threadShape(github, pull),
    draft: pull.draft,
    head: side(pull.fork ? pull.author : owner, pull.headRef, pull.head),
    base: side(owner, pull.base, pull.baseSha),
    merged_at: pull.merged ? timestamp(pull.closedAt) : null,
    merge_commit_sha: pull.mergeCommit,
  }
}

function listPulls(call) {
  const { github, query } = call
  const pulls = requestedThreads(call, github.pulls)
    .filter((pull) => !query.base || pull.base === query.base)
    .filter((pull) => !query.head || pullShape(github, pull).head.label === query.head)
  return paged(call, pulls, (pull) => pullShape(github, pull))
}

function getPull(call) {
  const { github, store } = call
  const pull = requestedPull(call)
  const { mergeBase, ahead } = standing(github, pull)
  const changes = diff(store, mergeBase, pull.head)
  if (accepts(call, 'diff')) return diffReply(changes)
  const { mergeable, state } = readMergeability(github, pull)
  const body = {
    ...pullShape(github, pull),
    merged: pull.merged,
    mergeable,
    mergeable_state: state,
    commits: ahead.length,
    changed_files: changes.files.length,
    additions: totalOf(changes.files, 'additions'),
    deletions: totalOf(changes.files, 'deletions'),
  }
  return { body }
}

export const pullRoutes = {
  'GET ~/pulls': { needs: 'pull-requests', answer: listPulls },

  'GET ~/pulls/{number}': { needs: 'pull-requests', answer: getPull },

  'GET ~/pulls/{number}/files': {
    needs: 'pull-requests',
    answer: (call) => paged(call, changedFiles(call.github, requestedPull(call)).slice(0, MAX_FILES)),
  },

  'GET ~/pulls/{number}/commits': {
    needs: 'pull-requests',
    answer: (call) =>
      paged(call, standing(call.github, requestedPull(call)).ahead.slice(0, MAX_COMMITS), commitShape),
  },
}
