// The table for Dependabot and Renovate. It is mechanical, and asks nothing of the author.
import { advise } from '../../../rules/model/advice.js'
import { fail, pass, type Answer, type Answers } from '../../../rules/model/answer.js'
import { defineMessages } from '../../../rules/model/evidence.js'
import type { Meaningful } from '../../../rules/model/meaning.js'
import { allOf, count, quote } from '../../../rules/model/phrases.js'
import { rowOf, type LedgerRow } from '../../../rules/model/row.js'
import type { Comparison } from '../../io/github/comparisons.js'
import type { Pull } from '../../io/github/pull.js'
import { gravestOfEach, groupSize, readBumps, warnsOfBreakage, type Bump } from './bumps.js'
import { readDiffBumps } from './diff-bumps.js'
import type { VersionStep } from './versions.js'

const MOST_BUMPS_NAMED = 3
/** The committer of whatever is made through GitHub's API. */
const GITHUB_ITSELF = 'web-flow'

const STEP_WORDS: Record<VersionStep, string> = {
  patch: 'a patch',
  minor: 'a minor update',
  unreadable: 'an update that cannot be read',
  'pre-release': 'a pre-release',
  downgrade: 'a downgrade',
  'early-minor': 'a minor update below 1.0',
  major: 'a major update',
}

const isSafe = ({ step }: Bump) => step === 'patch' || step === 'minor'

const say = defineMessages({
  bump: ({ name, step, versions }: Bump) =>
    `${quote(versions ? `${name} ${versions}` : name)} is ${STEP_WORDS[step]}`,
  graverInDiff: ({ name, step, versions = '' }: Bump) =>
    `the diff takes ${quote(name)} from ${versions}, which is ${STEP_WORDS[step]}, whatever the title says`,
  manyBumps: ({ bumps }: { bumps: number }) => `${bumps} patches and minor updates`,
  noBump: () => 'no version bump can be read from it',
  unreadBumps: ({ read, promised }: { read: number; promised: number }) =>
    `only ${read} of its ${promised} updates can be read`,
  tooManyCommits: () => 'it has too many commits to list',
  othersCommit: ({ logins }: { logins: string[] }) => `it holds a commit by ${allOf(logins)}`,
  botsCommits: ({ commits }: { commits: number }) => `${count(commits, 'commit')} by the bot`,
  breaking: () => 'the changelog warns of a breaking change',
  notBreaking: () => 'the description warns of no breaking change',
})

function judgeBumps({ title, body }: Pull, { commits, files }: Comparison): Answers {
  const bumps = readBumps({ title, body, messages: commits.map(({ commit }) => commit.message) })
  const risky = bumps.filter((bump) => !isSafe(bump))
  if (risky.length > 0) return risky.map((bump) => fail('human', say.bump(bump)))
  if (bumps.length === 0) return fail('human', say.noBump())
  const promised = groupSize(title)
  if (bumps.length < promised) return fail('human', say.unreadBumps({ read: bumps.length, promised }))
  const inDiff = gravestOfEach(
    readDiffBumps(
      files,
      bumps.map(({ name }) => name),
    ),
  ).filter((bump) => !isSafe(bump))
  if (inDiff.length > 0) return inDiff.map((bump) => fail('human', say.graverInDiff(bump)))
  return bumps.length <= MOST_BUMPS_NAMED
    ? bumps.map((bump) => pass(say.bump(bump)))
    : pass(say.manyBumps({ bumps: bumps.length }))
}

/** An amended commit keeps the bot as its author, so the committer counts too. */
function judgeCommits({ author: bot }: Pull, { commits, aheadBy }: Comparison): Answer {
  if (commits.length < aheadBy) return fail('human', say.tooManyCommits())
  const others = commits
    .flatMap(({ author, committer }) => [
      author?.login ?? 'an unknown author',
      ...(committer?.login && committer.login !== GITHUB_ITSELF ? [committer.login] : []),
    ])
    .filter((login) => login.toLowerCase() !== bot.toLowerCase())
  return others.length > 0
    ? fail('human', say.othersCommit({ logins: [...new Set(others)] }))
    : pass(say.botsCommits({ commits: commits.length }))
}

const judgeChangelog = ({ title, body }: Pull): Answer =>
  warnsOfBreakage(`${title}\n${body}`) ? fail('human', say.breaking()) : pass(say.notBreaking())

const BY_CI: Meaningful['otherwise'] = {
  advice: (_data, { isTested }) =>
    isTested
      ? advise.merge('CI passes with the new version')
      : advise.later('no CI has tried the new version'),
}

const CHECKS = [
  { id: 'bump', required: 'patches, and minor updates from 1.0 on', check: judgeBumps, otherwise: BY_CI },
  {
    id: 'changelog',
    required: 'a changelog without breaking changes',
    check: judgeChangelog,
    otherwise: BY_CI,
  },
  { id: 'commits', required: 'commits by the bot alone', check: judgeCommits },
]

export const judgeBot = (pull: Pull, comparison: Comparison): LedgerRow[] =>
  CHECKS.map(({ check, ...head }) => rowOf({ ...head, kind: 'rule' }, check(pull, comparison)))
