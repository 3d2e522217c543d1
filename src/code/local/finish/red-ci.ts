// Red CI, and the verdicts that it can come to.
import { basename } from 'node:path'
import { quote } from '../../../../rules/model/phrases.js'
import type { CiCheck } from '../../../io/github/checks.js'
import type { Comparison } from '../../../io/github/comparisons.js'
import { readFailureOutput } from '../../../io/github/failure-output.js'
import type { Pull } from '../../../io/github/pull.js'
import { evidenceOfRed } from '../../../judge/ci.js'
import type { Session } from '../../../facts/session.js'
import { redOnBase } from '../../../jobs/triage/follow-ups.js'
import type { Gated } from '../../../jobs/triage/gate.js'
import type { FollowUp, GateOverride } from '../../../jobs/triage/saved-state.js'
import { hasRuntimeFile, testsAmong } from './paths.js'

export interface RedCi {
  /** What the gate says of it. */
  saw: string
  /** The checks do not fail on the base. */
  isOwn: boolean
  failures: { check: CiCheck; output: string }[]
  /** It adds to tests or workflows, which can bring an old fault to light. */
  addsCoverage: boolean
  /** A test of its own that the failure names, where it changes no runtime file: the code under test is the base's. */
  exposingTest: string | undefined
}

/** A verdict of `finish`'s own, and the issue that goes with it. */
export interface Held {
  hold: GateOverride
  followUp?: FollowUp
}

const MOST_LOGS_READ = 3
const WORKFLOWS = '.github/workflows/'

/** With the number, so that a branch which builds on a repaired one still gets its own try. */
export const repairTrailer = ({ number }: Pull): string => `Listkeeper-Repair: CI of pull request ${number}`

export const holdsRepair = ({ commits }: Comparison, pull: Pull): boolean =>
  commits.some(({ commit }) => commit.message.split(/\r?\n/).includes(repairTrailer(pull)))

export async function readRedCi(
  session: Session,
  gated: Gated,
  { files }: Comparison,
): Promise<RedCi | undefined> {
  const { home, red, policy } = gated
  const isOwn = red.own.length > 0
  const checks = (isOwn ? red.own : red.inherited).slice(0, MOST_LOGS_READ)
  if (checks.length === 0) return undefined
  const failures = await Promise.all(
    checks.map(async (check) => ({ check, output: (await readFailureOutput(session.github, check)) ?? '' })),
  )
  const paths = files.map((file) => file.filename)
  const grown = files.filter((file) => file.additions > 0).map((file) => file.filename)
  const tests = testsAmong(grown, policy.local)
  const named = tests.find((path) => failures.some(({ output }) => output.includes(basename(path))))
  return {
    saw: evidenceOfRed(red, home.branch).saw,
    isOwn,
    failures,
    addsCoverage: tests.length > 0 || grown.some((path) => path.startsWith(WORKFLOWS)),
    exposingTest: hasRuntimeFile(paths, policy.local) ? undefined : named,
  }
}

function holdOf(ci: RedCi, verdict: GateOverride['verdict'], saw: string): GateOverride {
  const output = ci.failures.find((failure) => failure.output)?.output ?? ''
  return { gate: 'ci', verdict, saw, output }
}

export const redAfterRepair = (ci: RedCi): Held => ({
  hold: holdOf(ci, 'close', `${ci.saw} after its one repair`),
})

/** `fault` is one line of plain text. */
export function oldFault(ci: RedCi, fault: string): Held {
  const hold = holdOf(
    ci,
    'human',
    `${ci.saw} in coverage that it adds, on a fault that was there before: ${fault}`,
  )
  const detail = `New coverage has brought a fault to light that was there before, and ${ci.saw} on it: ${fault}`
  return { hold, followUp: { kind: 'bug', title: fault, detail, output: hold.output } }
}

/** The fault that was there before, where GitHub's facts alone show one. */
export function evidentFault(ci: RedCi, branch: string): Held | undefined {
  const [first] = ci.failures
  if (!ci.isOwn && first) {
    const followUp = { ...redOnBase(branch, first.check), output: first.output }
    return { hold: holdOf(ci, 'human', ci.saw), followUp }
  }
  return ci.exposingTest
    ? oldFault(ci, `${quote(ci.exposingTest)} fails on the code of ${branch}`)
    : undefined
}
