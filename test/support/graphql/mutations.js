import { writeCommit } from '../git/commits.js'
import { found, Refusal, requirePermission } from '../model/failures.js'
import { now } from '../model/time.js'

/** As on GitHub, a closing keyword in a commit on the default branch closes a pull request too. */
function closeNamed(github, message, commit) {
  for (const [, number] of message.matchAll(/\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? +#(\d+)/gi)) {
    const pull = github.pulls.find((each) => each.number === Number(number) && each.state === 'open')
    const closed = { state: 'closed', closedAt: now(), updatedAt: now(), closedBy: github.viewer }
    if (pull) Object.assign(pull, closed, { closingCommit: commit })
  }
}

export const mutations = (github) => ({
  createCommitOnBranch({ input: { branch, expectedHeadOid, message, fileChanges } }) {
    requirePermission(github, 'contents:write')
    const ref = `refs/heads/${branch.branchName}`
    const isDefault = branch.branchName === github.branch
    if (found(github.store.ref(ref)) !== expectedHeadOid)
      throw new Refusal(409, `Expected branch to point to "${expectedHeadOid}" but it did not.`)
    if (isDefault && github.settings.protection)
      throw new Refusal(403, 'Repository rule violations found. Changes must be made through a pull request.')

    const files = fileChanges.additions.map(({ path, contents }) => [path, Buffer.from(contents, 'base64')])
    const text = `${message.headline}\n\n${message.body}`.trimEnd()
    const changes = Object.fromEntries([
      ...files,
      ...(fileChanges.deletions ?? []).map(({ path }) => [path, null]),
    ])
    const oid = writeCommit(github.store, {
      parents: [expectedHeadOid],
      changes,
      message: text,
      author: github.viewer,
    })
    github.store.setRef(ref, oid)
    if (isDefault) closeNamed(github, text, oid)
    github.writes.push({ kind: 'commit', branch: branch.branchName, sha: oid, message: text })
    return { __typename: 'CreateCommitOnBranchPayload', commit: { __typename: 'Commit', oid } }
  },
})
