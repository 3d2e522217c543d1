// A plan in words, one line a step.
import { allOf, quote } from '../../../../rules/model/phrases.js'
import type { RunRecord } from '../../../report/record.js'
import { isPastRepair, type Plan } from './plan.js'

export interface ShownPlan {
  number: number
  /** Plain text for each step, by its name. */
  steps: Record<string, string>
}

const REVIEWS: Record<Plan['review'], string> = {
  model: 'one, by the model',
  'no-model': 'for deleted code alone: no model is set, so the verdict is `human` at best',
  rules: 'by the list’s rules, as only the list changes',
  known: 'none, as this commit has had its review',
}

function ciStep({ redCi, gated }: Plan): string {
  if (!redCi) return 'not red, so nothing to repair'
  if (!redCi.isOwn) return `${redCi.saw}, so it is left to you`
  const { repair } = gated.policy.local
  return `${redCi.saw}: ${repair ? `one repair, by ${quote(repair)}` : 'no `local.repair` is set to mend it'}`
}

function smokeStep({ gated, touchesRuntime }: Plan): string {
  const { smoke } = gated.policy.local
  if (!smoke) return 'none, as no `local.smoke` is set'
  return touchesRuntime
    ? `${quote(smoke)}, as runtime files changed`
    : 'only if a repair changes a runtime file'
}

function stepsOf(plan: Plan): ShownPlan['steps'] {
  const { gated, rebase, review, redCi } = plan
  const { repair, recommit, checks } = gated.policy.local
  if (redCi && isPastRepair(plan))
    return { ci: `${redCi.saw} after its one repair, which settles the verdict` }
  const folding = recommit ? `reshaped by ${quote(recommit)}` : 'folded in as fixups'
  return {
    rebase: rebase ? `onto ${quote(gated.home.branch)}, as ${rebase}` : 'not needed',
    review: REVIEWS[review],
    repair: repair
      ? `by ${quote(repair)} if there is need, then ${folding}`
      : 'none, as no `local.repair` is set',
    ci: ciStep(plan),
    checks:
      checks.length > 0
        ? `${allOf(checks.map(quote))}, after a repair`
        : 'none, as no `local.checks` are set',
    smoke: smokeStep(plan),
    push: `to ${quote(gated.pull.headBranch)} if it differs, with a lease on ${gated.pull.head}`,
  }
}

export function showPlan(plan: Plan, record: RunRecord): ShownPlan {
  const { number, title } = plan.gated.pull
  const steps = stepsOf(plan)
  record.log(`The plan for pull request ${number}, ${quote(title)}:`)
  for (const [name, text] of Object.entries(steps)) record.log(`  ${name.padEnd(8)} ${text}`)
  return { number, steps }
}
