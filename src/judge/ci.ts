import { fail, pass, unknown, type Answer, type Answers } from '../../rules/model/answer.js'
import { daysBetween } from '../../rules/model/days.js'
import { defineMessages, type Evidence } from '../../rules/model/evidence.js'
import { defineMeanings } from '../../rules/model/meaning.js'
import { allOf, count, quote } from '../../rules/model/phrases.js'
import type { CiCheck } from '../io/github/checks.js'
import type { MergeSettings } from '../policy/merge-settings.js'
import type { GateInput, RedChecks } from './gate-facts.js'
import { lastMoveOf } from '../facts/reading.js'

const MOST_NAMES_SHOWN = 5
/** So long after a push may a workflow take to show. */
const REGISTERS_WITHIN_MS = 10 * 60_000
/** GitHub then deletes a commit's checks. */
const KEPT_DAYS = 90

/** A policy may name a check, its workflow or the workflow's file, in any letter case. */
const goesBy = ({ name, workflow }: CiCheck, wanted: string) =>
  [name, workflow?.name, workflow?.file, workflow && `${workflow.name} / ${name}`].some(
    (candidate) => candidate?.toLowerCase() === wanted.toLowerCase(),
  )

const named = (names: readonly string[]) => allOf(names.slice(0, MOST_NAMES_SHOWN).map(quote))

/** The checks that the policy does not ignore. A required one is never ignored. */
export function heededChecks(checks: readonly CiCheck[], settings: MergeSettings): CiCheck[] {
  const isIn = (key: 'ignore-checks' | 'require-checks', check: CiCheck) =>
    settings[key].some((name) => goesBy(check, name))
  return checks.filter((check) => isIn('require-checks', check) || !isIn('ignore-checks', check))
}

const isSameCheck = (a: CiCheck, b: CiCheck) =>
  a.name === b.name && (!a.workflow || !b.workflow || a.workflow.file === b.workflow.file)

export const failedChecks = (checks: readonly CiCheck[], settings: MergeSettings): CiCheck[] =>
  heededChecks(checks, settings).filter((check) => check.state === 'failed')

export function splitByBase(failed: readonly CiCheck[], onBase: readonly CiCheck[]): RedChecks {
  const inherited = failed.filter((check) => onBase.some((other) => isSameCheck(check, other)))
  return { own: failed.filter((check) => !inherited.includes(check)), inherited }
}

const namesOf = (checks: readonly CiCheck[]) => [...new Set(checks.map((check) => check.name))].sort()

interface Names {
  checks: string[]
}

const say = defineMessages({
  due: ({ branch }: { branch: 'pushed' | 'updated' }) => `CI has yet to run on the ${branch} branch`,
  failed: ({ checks }: Names) => `${named(checks)} failed`,
  failedOnBase: ({ checks, branch }: Names & { branch: string }) =>
    `${named(checks)} failed, here and on ${quote(branch)} too`,
  awaitsApproval: ({ checks }: Names) => `${named(checks)} awaits approval`,
  expired: ({ checks }: Names) => `${named(checks)} never ran, since nobody approved it within 30 days`,
  notShownYet: ({ checks }: Names) => `${named(checks)} has yet to start`,
  deleted: ({ checks }: Names) =>
    `${named(checks)} has no result on this commit, and GitHub keeps one for ${KEPT_DAYS} days only`,
  missedCi: ({ checks }: Names) =>
    `${named(checks)} has not run on this commit, and GitHub will not start it while the branch conflicts`,
  neverStarted: ({ checks }: Names) =>
    `${named(checks)} has not run on this commit; a push with no [skip ci] in its message starts it`,
  running: ({ checks }: Names) => `${named(checks)} is still running`,
  notRun: ({ checks }: Names) => `the required check ${named(checks)} has not run`,
  passed: ({ checks }: { checks: number }) => `${count(checks, 'check')} passed`,
  noCi: () => 'there is no CI on this commit',
})

export const ciMeanings = defineMeanings(say, {
  awaitsApproval: { approvable: true },
  expired: { approvable: true },
  deleted: { approvable: true },
  failed: {
    remedy: (_data, { verdict }) =>
      verdict === 'blocked' ? 'Open the check’s log, fix what it reports, and push again.' : '',
  },
})

export const evidenceOfRed = ({ own, inherited }: RedChecks, branch: string): Evidence =>
  own.length > 0
    ? say.failed({ checks: namesOf(own) })
    : say.failedOnBase({ checks: namesOf(inherited), branch })

function answerForMissing({ missing, pull, now }: GateInput): Answer {
  const checks = [...missing].sort()
  const [moved, conflicts] = [lastMoveOf(pull), pull.mergeable === 'no']
  if (daysBetween(moved, now) >= KEPT_DAYS) return fail('human', say.deleted({ checks }))
  if (conflicts) return fail('human', say.missedCi({ checks }))
  const isFresh = now.getTime() - moved.getTime() < REGISTERS_WITHIN_MS
  return isFresh ? unknown(say.notShownYet({ checks })) : fail('human', say.neverStarted({ checks }))
}

/** An approval settles some of these holds, so none may hide another. */
export function judgeCi(input: GateInput): Answers {
  const { home, checks, red, missing, settings, known } = input
  if (known.ciDue) return unknown(say.due({ branch: known.ciDue }))
  if (known.found?.ci) return known.found.ci
  if (red.own.length > 0) return fail(known.isBot ? 'close' : 'blocked', evidenceOfRed(red, home.branch))
  if (red.inherited.length > 0) return fail('human', evidenceOfRed(red, home.branch))

  const heeded = heededChecks(checks, settings)
  const inState = (state: CiCheck['state']) => namesOf(heeded.filter((check) => check.state === state))
  const [unapproved, expired, running] = [inState('unapproved'), inState('expired'), inState('running')]
  const notRun = settings['require-checks'].filter(
    (name) => !heeded.some((check) => goesBy(check, name) && check.state === 'passed'),
  )
  const neverToRun = [
    ...(expired.length > 0 ? [fail('human', say.expired({ checks: expired }))] : []),
    ...(missing.length > 0 ? [answerForMissing(input)] : []),
  ]
  const holds = [
    ...neverToRun,
    ...(unapproved.length > 0
      ? [unknown(say.awaitsApproval({ checks: unapproved }), { lasting: true })]
      : []),
    ...(running.length > 0 ? [unknown(say.running({ checks: running }))] : []),
    ...(notRun.length > 0 && running.length === 0
      ? [
          unknown(say.notRun({ checks: notRun }), {
            lasting: neverToRun.some(({ status }) => status === 'fail'),
          }),
        ]
      : []),
  ]
  return holds.length > 0
    ? holds
    : pass(heeded.length > 0 ? say.passed({ checks: heeded.length }) : say.noCi())
}
