import { fail, pass, unknown, type Answer } from '../../rules/model/answer.js'
import { defineMessages } from '../../rules/model/evidence.js'
import { defineMeanings } from '../../rules/model/meaning.js'
import { allOf, count, quote } from '../../rules/model/phrases.js'
import type { CiCheck } from '../io/github/checks.js'
import type { MergeSettings } from '../policy/merge-settings.js'
import type { GateFacts } from './gate-facts.js'

const MOST_NAMES_SHOWN = 5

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

/** The failed checks: those that pass on the base, or do not run there, and those that fail there too. */
export interface RedChecks {
  own: CiCheck[]
  inherited: CiCheck[]
}

export function redChecks(
  checks: readonly CiCheck[],
  settings: MergeSettings,
  { onBase }: GateFacts,
): RedChecks {
  const red = heededChecks(checks, settings).filter((check) => check.state === 'failed')
  const inherited = red.filter((check) => onBase?.failed.some((other) => isSameCheck(check, other)))
  return { own: red.filter((check) => !inherited.includes(check)), inherited }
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
  running: ({ checks }: Names) => `${named(checks)} is still running`,
  notRun: ({ checks }: Names) => `the required check ${named(checks)} has not run`,
  passed: ({ checks }: { checks: number }) => `${count(checks, 'check')} passed`,
  noCi: () => 'there is no CI on this commit',
})

export const ciMeanings = defineMeanings(say, {
  failed: {
    remedy: (_data, { verdict }) =>
      verdict === 'blocked' ? 'Open the check’s log, fix what it reports, and push again.' : '',
  },
})

/** `checks` leaves out the action's own job. */
export function judgeCi(checks: readonly CiCheck[], settings: MergeSettings, known: GateFacts = {}): Answer {
  if (known.ciDue) return unknown(say.due({ branch: known.ciDue }))
  if (known.found?.ci) return known.found.ci
  const { own, inherited } = redChecks(checks, settings, known)
  if (own.length > 0) return fail(known.isBot ? 'close' : 'blocked', say.failed({ checks: namesOf(own) }))
  if (known.onBase && inherited.length > 0)
    return fail('human', say.failedOnBase({ checks: namesOf(inherited), branch: known.onBase.branch }))

  const heeded = heededChecks(checks, settings)
  const inState = (state: CiCheck['state']) => namesOf(heeded.filter((check) => check.state === state))
  const [unapproved, running] = [inState('unapproved'), inState('running')]
  const missing = settings['require-checks'].filter(
    (name) => !heeded.some((check) => goesBy(check, name) && check.state === 'passed'),
  )
  if (unapproved.length > 0) return unknown(say.awaitsApproval({ checks: unapproved }), { lasting: true })
  if (running.length > 0) return unknown(say.running({ checks: running }))
  if (missing.length > 0) return unknown(say.notRun({ checks: missing }))
  return pass(heeded.length > 0 ? say.passed({ checks: heeded.length }) : say.noCi())
}
