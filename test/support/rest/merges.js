import { mergedTree, writeCommit } from '../git/commits.js'
import { passes, rollup } from '../model/checks.js'
import { Gap, Refusal } from '../model/failures.js'
import { baseTip, closingIssues, pushTo, standing } from '../model/pulls.js'
import { now } from '../model/time.js'
import { requestedPull } from './lookups.js'

function obstacle(github, pull) {
  const { settings } = github
  if (pull.draft) return 'Pull Request is still a draft'
  if (pull.stacked) return 'Stacked pull requests cannot be merged through this endpoint'
  if (!settings.squashAllowed) return 'Squash merges are not allowed on this repository.'
  if (settings.mergeQueue) return 'Changes must be made through the merge queue'
  if (settings.protection === true)
    return 'At least 1 approving review is required by reviewers with write access.'
  if (settings.protection) return settings.protection
  if (settings.upToDateRequired && standing(github, pull).behindBy > 0) return 'Head branch is out of date'
  const passed = rollup(github, pull.head)
    .filter(passes)
    .map((check) => check.name ?? check.context)
  const missing = settings.requiredChecks.find((name) => !passed.includes(name))
  return missing && `Required status check "${missing}" is expected.`
}

function squashMerge(call) {
  const { github, store, body } = call
  const pull = requestedPull(call)
  const { number, head } = pull
  if (body.merge_method !== 'squash') throw new Gap('only squash merges are played')
  if (body.sha && body.sha !== head)
    throw new Refusal(409, 'Head branch was modified. Review and try the merge again.')
  const base = baseTip(github, pull)
  const tree = pull.state === 'open' && mergedTree(store, base, head)
  const refusal = tree ? obstacle(github, pull) : 'Pull Request is not mergeable'
  if (refusal) throw new Refusal(405, refusal)

  const title = body.commit_title ?? `${pull.title} (#${number})`
  const text =
    body.commit_message ??
    standing(github, pull)
      .ahead.map(({ message }) => `* ${message}`)
      .join('\n\n')
  const message = `${title}\n\n${text}`.trimEnd()
  const sha = writeCommit(store, { parents: [base], tree, message, author: pull.author })
  store.setRef(`refs/heads/${pull.base}`, sha)

  const closed = { state: 'closed', closedAt: now(), updatedAt: now(), closedBy: github.viewer }
  for (const issue of closingIssues(github, pull)) Object.assign(issue, closed)
  Object.assign(pull, closed, { merged: true, mergeCommit: sha, baseSha: base })
  github.writes.push({ kind: 'merge', number, head, sha, title, message: text })
  return { body: { sha, merged: true, message: 'Pull Request successfully merged' } }
}

function updateBranch(call) {
  const { github, store, body } = call
  const pull = requestedPull(call)
  const base = baseTip(github, pull)
  if (body.expected_head_sha && body.expected_head_sha !== pull.head) {
    throw new Refusal(422, 'expected head sha didn’t match current head ref.')
  }
  if (standing(github, pull).behindBy === 0)
    throw new Refusal(422, 'There are no new commits on the base branch.')
  const tree = mergedTree(store, base, pull.head)
  if (!tree) throw new Refusal(422, 'merge conflict between base and head')

  const message = `Merge branch '${pull.base}' into ${pull.headRef}`
  const sha = pushTo(github, pull, {}, { parents: [pull.head, base], tree, message, author: github.viewer })
  github.writes.push({ kind: 'update-branch', number: pull.number, sha })
  return { status: 202, body: { message: 'Updating pull request branch.' } }
}

export const mergeRoutes = {
  'PUT ~/pulls/{number}/merge': { needs: 'contents:write', answer: squashMerge },
  'PUT ~/pulls/{number}/update-branch': { needs: 'contents:write', answer: updateBranch },
}
