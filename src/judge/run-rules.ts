// Runs every rule on every change. What no rule vouches for is held here, so a forgotten case can only hold.
import { factsUnder } from '../../rules/activity/forges.js'
import { MOST_CHANGES } from '../../rules/model/allowance.js'
import { OFF, skipped, type Answer } from '../../rules/model/answer.js'
import { subjectOf, type Change, type PlacedEntry } from '../../rules/model/change.js'
import { defineMessages } from '../../rules/model/evidence.js'
import { answersOf, type Facts } from '../../rules/model/facts.js'
import { holds } from '../../rules/model/ledger.js'
import { quote } from '../../rules/model/phrases.js'
import { rowOf, type LedgerRow } from '../../rules/model/row.js'
import type { Context, Rule } from '../../rules/model/rule.js'
import type { Submission } from '../../rules/model/submission.js'
import type { Policy, RuleInForce } from '../policy/policy.js'
import { checkOfChange, type ReadyCheck } from './change-check.js'
import { lostScopes } from './policy-warnings.js'

const say = defineMessages({
  nothingToJudge: () => 'there is no change for it to judge',
  echo: ({ rule }: { rule: string }) => `that depends on what \`${rule}\` asks to mend`,
})

type Setting = Omit<RuleInForce, 'rule'>
type Shared = Omit<Context<unknown>, 'options' | 'rulesOn'>

/** One thing for the rules to look at, under the settings of its section and file. */
interface Task {
  rules: RuleInForce[]
  checkOf(rule: Rule): ReadyCheck | undefined
  change: number
  translation?: string
  /** Opens each sentence, where the row speaks of several things. */
  about?: string | undefined
}

function tasksOf({ changes }: Submission, policy: Policy): Task[] {
  if (changes.length > MOST_CHANGES) return []
  return changes.flatMap((change, index): Task[] => {
    const { entry, placement, file } = subjectOf(change)
    const own: Task = {
      rules: policy.rulesUnder(placement.headings, file),
      checkOf: (rule) => checkOfChange(rule, change),
      change: index,
      about: changes.length > 1 ? quote(entry.name) : undefined,
    }
    // A translation's headings are in another language, so the settings go by those of the original.
    const translated = (line: PlacedEntry): Task => ({
      rules: policy.rulesUnder(placement.headings, line.file),
      checkOf: (rule) => rule.translated?.bind(rule, line),
      change: index,
      translation: line.file,
      about: `${quote(entry.name)} in ${line.file}`,
    })
    return [
      own,
      ...change.translations.flatMap(({ kind, after }) => (kind === 'add' ? translated(after) : [])),
    ]
  })
}

interface Findings {
  rule: Rule
  /** Those of the first change that it holds, or else of the first change. */
  setting: Setting
  answers: Answer[]
}

async function runRule(listWide: RuleInForce, tasks: readonly Task[], shared: Shared): Promise<Findings> {
  const { rule } = listWide
  const settingFor = (task: Task) => task.rules.find((each) => each.rule.id === rule.id) ?? listWide
  const settings = tasks.length > 0 ? tasks.map(settingFor) : [listWide]
  const run = async (setting: Setting, check: ReadyCheck | undefined, rules: readonly RuleInForce[] = []) => {
    const facts = rules.length > 0 ? factsUnder(rules, shared.facts) : shared.facts
    const rulesOn = rules.filter(({ on }) => on).map((each) => each.rule.id)
    const context = { ...shared, facts, rulesOn, options: setting.options }
    return { setting, answers: setting.on && check ? await answersOf(() => check(context)) : [] }
  }
  const runTask = async (task: Task) => {
    const { setting, answers } = await run(settingFor(task), task.checkOf(rule), task.rules)
    const opening = task.about && !rule.namesEntries ? `${task.about}: ` : ''
    return {
      setting,
      answers: answers.map((answer) => ({
        ...answer,
        saw: opening + answer.saw,
        change: task.change,
        translation: task.translation,
      })),
    }
  }
  // The whole pull request must keep what each of its sections asks of it.
  const distinct = new Map(
    settings.map((setting) => [JSON.stringify([setting.on, setting.options]), setting]),
  )
  const results = await Promise.all([
    ...[...distinct.values()].map((setting) => run(setting, rule.submission?.bind(rule, shared.submission))),
    ...tasks.map(runTask),
  ])
  const telling =
    results.find(({ answers }) => answers.some(holds)) ?? results.find(({ setting }) => setting.on)
  return {
    rule,
    setting: telling?.setting ?? { ...listWide, on: false },
    answers: results.flatMap(({ answers }) => answers),
  }
}

/** With their indices. Past the limit, the pull request is held as a whole. */
const unvouched = (changes: readonly Change[], findings: readonly Findings[]) =>
  [...(changes.length > MOST_CHANGES ? [] : changes).entries()].filter(([index, change]) => {
    const about = ({ answers }: Findings) => answers.filter((answer) => answer.change === index)
    const vouchers = findings.filter(({ rule }) => rule.vouchesFor === change.kind).flatMap(about)
    const isVouched = vouchers.length > 0 && vouchers.every(({ status }) => status === 'pass')
    return !isVouched && !findings.flatMap(about).some(holds)
  })

function withoutEchoes(answers: Answer[], { rule, answers: others }: Findings): Answer[] {
  const faults = others.filter(({ status }) => status === 'fail')
  const left = answers.filter((answer) => !rule.isEcho?.(answer, faults))
  return left.length === 0 && answers.length > 0 ? [skipped(say.echo({ rule: rule.id }))] : left
}

/** A rule about link fixes or removals alone has no row where there is none. */
const hasRow = ({ rule, answers }: Findings) =>
  answers.length > 0 || (rule.submission ?? rule.newLine ?? rule.on?.add) !== undefined

/** One row for every rule. They run at once, so that their facts are fetched side by side. */
export async function runRules(submission: Submission, policy: Policy, facts: Facts): Promise<LedgerRow[]> {
  const allowance = { ...policy.changes, takesApproval: policy.merge.approval !== 'off' }
  const tasks = tasksOf(submission, policy)
  const findings = await Promise.all(
    policy.rulesUnder([]).map((inForce) => runRule(inForce, tasks, { submission, allowance, facts })),
  )
  const lost = lostScopes(submission, policy)
  const held = unvouched(submission.changes, findings)
  return findings.filter(hasRow).map(({ rule, setting, answers }) => {
    const parts = [
      ...findings.filter((other) => other.rule !== rule).reduce(withoutEchoes, answers),
      ...lost.flatMap((warning) => rule.ifScopeIsLost?.(warning) ?? []),
      ...held.flatMap(([index, change]) =>
        rule.ifUnvouched ? { ...rule.ifUnvouched(change), change: index } : [],
      ),
    ]
    const head = {
      ...rule,
      kind: 'rule',
      required: rule.requires(setting.options, allowance, submission),
    } as const
    return rowOf(head, parts.length > 0 ? parts : setting.on ? skipped(say.nothingToJudge()) : OFF)
  })
}
