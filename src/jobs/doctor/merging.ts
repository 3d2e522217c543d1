// Whether GitHub would let Listkeeper's merges through.
import { readProtection, readRulesets, type BranchRule } from '../../io/github/branch-rules.js'
import { defineFindings, type DoctorFinding } from './finding.js'
import type { Use } from './set-up.js'
import { look, unseen, type OnGitHub } from './sight.js'

const GENERAL = 'Settings, General, Pull Requests'
const RULESETS = 'Settings, Rules, Rulesets'
const BRANCHES = 'Settings, Branches'

type Place = Record<'branch' | 'page', string>

const orBypass = ({ page }: Place) =>
  `Lift that under ${page}, or give \`github-token\` an app’s token that may bypass it.`

const mend = defineFindings('mend', {
  'no-squash': ({ page }: { page: string }) => [
    'Squash merging is not allowed, and Listkeeper merges in no other way.',
    `Allow it under ${page}.`,
  ],
  'merge-queue': ({ branch, page }: Place) => [
    `${branch} has a merge queue, which Listkeeper cannot merge through.`,
    `Turn it off under ${page}.`,
  ],
  'needs-review': (place: Place) => [
    `${place.branch} demands an approving review, and Listkeeper never gives one.`,
    orBypass(place),
  ],
  'restricts-updates': (place: Place) => [
    `Only chosen people and apps may update ${place.branch}.`,
    orBypass(place),
  ],
  'needs-signatures': (place: Place) => [
    `${place.branch} demands signed commits, so GitHub refuses to merge the pull request of anyone who does not sign.`,
    orBypass(place),
  ],
  'needs-up-to-date': (place: Place) => [
    `${place.branch} demands that a pull request is up to date, so each merge blocks all the others.`,
    orBypass(place),
  ],
  'refuses-repairs': (place: Place) => [
    `${place.branch} takes no commit without a pull request or its checks, so \`merge.repair\` lands nothing.`,
    `${orBypass(place)} Or turn \`merge.repair\` off.`,
  ],
  'requires-own-job': ({ branch, page, check }: Place & { check: string }) => [
    `${branch} requires the check \`${check}\`, which is the job that merges, and is still running when it does.`,
    `Take it off the required checks under ${page}.`,
  ],
})

/** No rule exempts a workflow's token. Another token may be exempt, which only a merge would show. */
const unlessBypassed = (finding: DoctorFinding, { hasOwnToken }: Use): DoctorFinding =>
  hasOwnToken ? { ...finding, level: 'remind' } : finding

function judge(rule: BranchRule, use: Use, place: Place): DoctorFinding[] {
  const { requiredChecks = [] } = rule
  const check = use.job.name ?? use.job.key
  return [
    rule.forbidsSquash && mend['no-squash']({ page: place.page }),
    rule.needsReview && mend['needs-review'](place),
    rule.restrictsUpdates && mend['restricts-updates'](place),
    rule.needsSignatures && mend['needs-signatures'](place),
    rule.needsUpToDate && requiredChecks.length > 0 && mend['needs-up-to-date'](place),
    use.policy.merge.repair &&
      (rule.needsPull === true || requiredChecks.length > 0) &&
      mend['refuses-repairs'](place),
    requiredChecks.includes(check) && mend['requires-own-job']({ ...place, check }),
  ]
    .flatMap((finding) => (finding ? unlessBypassed(finding, use) : []))
    .concat(rule.needsQueue ? mend['merge-queue'](place) : [])
}

function checkSquash({ allowsSquash }: OnGitHub): DoctorFinding[] {
  if (allowsSquash !== undefined) return allowsSquash ? [] : [mend['no-squash']({ page: GENERAL })]
  return [
    unseen.hidden({ what: 'whether squash merging is allowed', page: GENERAL, reason: 'it may not write' }),
  ]
}

export async function checkMerging(remote: OnGitHub, uses: readonly Use[]): Promise<DoctorFinding[]> {
  const { github, branch } = remote
  const merging = uses.filter(({ mode }) => mode === 'merge')
  if (merging.length === 0) return []
  const under = (page: string) => (rules: BranchRule[]) =>
    rules.flatMap((rule) => merging.flatMap((use) => judge(rule, use, { branch, page })))
  const [rulesets, protection] = await Promise.all([
    look(
      { what: `the rulesets of ${branch}`, page: RULESETS },
      readRulesets(github, branch),
      under(RULESETS),
    ),
    look(
      { what: `the branch protection of ${branch}`, page: BRANCHES },
      readProtection(github, branch),
      under(BRANCHES),
    ),
  ])
  return [...checkSquash(remote), ...rulesets, ...protection]
}
