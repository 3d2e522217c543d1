// The table for Dependabot and Renovate. It is mechanical, and asks nothing of the author.
import { fail, pass, type Answer, type Answers } from '../../rules/model/answer.js'
import { allOf, count, quote } from '../../rules/model/phrases.js'
import { rowOf } from '../../rules/model/row.js'
import type { Comparison } from '../github/comparisons.js'
import type { Pull } from '../github/pull.js'
import { groupSize, readBumps, warnsOfBreakage, type Bump } from './bumps.js'
import type { TriageRow } from './rows.js'
import type { Step } from './versions.js'

const MOST_BUMPS_NAMED = 3
/** The committer of whatever is made through GitHub's API. */
const GITHUB_ITSELF = 'web-flow'

const STEP_WORDS: Record<Step, string> = {
  patch: 'a patch',
  minor: 'a minor update',
  unreadable: 'an update that cannot be read',
  'pre-release': 'a pre-release',
  downgrade: 'a downgrade',
  'early-minor': 'a minor update below 1.0',
  major: 'a major update',
}

const isSafe = ({ step }: Bump) => step === 'patch' || step === 'minor'

const describe = ({ name, step, versions }: Bump) =>
  `${quote(versions ? `${name} ${versions}` : name)} is ${STEP_WORDS[step]}`

function judgeBumps({ title, body }: Pull, { commits }: Comparison): Answers {
  const bumps = readBumps({ title, body, messages: commits.map(({ commit }) => commit.message) })
  const risky = bumps.filter((bump) => !isSafe(bump))
  if (risky.length > 0) return risky.map((bump) => fail('human', describe(bump)))
  if (bumps.length === 0) return fail('human', 'no version bump can be read from it')
  if (bumps.length < groupSize(title)) {
    return fail('human', `only ${bumps.length} of its ${groupSize(title)} updates can be read`)
  }
  const isFew = bumps.length <= MOST_BUMPS_NAMED
  return pass(isFew ? bumps.map(describe).join('; ') : `${bumps.length} patches and minor updates`)
}

/** An amended commit keeps the bot as its author, so the committer counts too. */
function judgeCommits({ author: bot }: Pull, { commits, aheadBy }: Comparison): Answer {
  if (commits.length < aheadBy) return fail('human', 'it has too many commits to list')
  const others = commits
    .flatMap(({ author, committer }) => [
      author?.login ?? 'an unknown author',
      ...(committer?.login && committer.login !== GITHUB_ITSELF ? [committer.login] : []),
    ])
    .filter((login) => login.toLowerCase() !== bot.toLowerCase())
  return others.length > 0
    ? fail('human', `it holds a commit by ${allOf([...new Set(others)])}`)
    : pass(`${count(commits.length, 'commit')} by the bot`)
}

export function judgeBot(pull: Pull, comparison: Comparison): TriageRow[] {
  const changelog = warnsOfBreakage(`${pull.title}\n${pull.body}`)
    ? fail('human', 'the changelog warns of a breaking change')
    : pass('the description warns of no breaking change')
  return [
    rowOf(
      { kind: 'rule', id: 'bump', required: 'patches, and minor updates from 1.0 on' },
      judgeBumps(pull, comparison),
    ),
    rowOf({ kind: 'rule', id: 'changelog', required: 'a changelog without breaking changes' }, changelog),
    rowOf(
      { kind: 'rule', id: 'commits', required: 'commits by the bot alone' },
      judgeCommits(pull, comparison),
    ),
  ]
}
