import { fail, pass, unknown, type Answer } from '../../rules/model/answer.js'
import { allOf, count, quote } from '../../rules/model/phrases.js'
import type { Check } from '../github/checks.js'
import type { MergeSettings } from '../policy/merge-settings.js'

const MOST_NAMES_SHOWN = 5

/** A policy may name a check, its workflow or the workflow's file, in any letter case. */
const goesBy = ({ name, workflow }: Check, wanted: string) =>
  [name, workflow?.name, workflow?.file, workflow && `${workflow.name} / ${name}`].some(
    (candidate) => candidate?.toLowerCase() === wanted.toLowerCase(),
  )

const named = (names: readonly string[]) => allOf([...new Set(names)].slice(0, MOST_NAMES_SHOWN).map(quote))

/** The checks that the policy does not ignore. A required one is never ignored. */
export function heededChecks(checks: readonly Check[], settings: MergeSettings): Check[] {
  const isIn = (key: 'ignore-checks' | 'require-checks', check: Check) =>
    settings[key].some((name) => goesBy(check, name))
  return checks.filter((check) => isIn('require-checks', check) || !isIn('ignore-checks', check))
}

/** `checks` leaves out the action's own job. */
export function judgeCi(checks: readonly Check[], settings: MergeSettings): Answer {
  const heeded = heededChecks(checks, settings)
  const inState = (state: Check['state']) =>
    heeded.filter((check) => check.state === state).map((check) => check.name)
  const [failed, unapproved, running] = [inState('failed'), inState('unapproved'), inState('running')]
  const missing = settings['require-checks'].filter(
    (name) => !heeded.some((check) => goesBy(check, name) && check.state === 'passed'),
  )
  if (failed.length > 0) return fail('blocked', `${named(failed)} failed`)
  if (unapproved.length > 0) return unknown(`${named(unapproved)} awaits approval`, { lasting: true })
  if (running.length > 0) return unknown(`${named(running)} is still running`)
  if (missing.length > 0) return unknown(`the required check ${named(missing)} has not run`)
  return pass(heeded.length > 0 ? `${count(heeded.length, 'check')} passed` : 'there is no CI on this commit')
}
