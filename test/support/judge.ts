// Runs the rules on texts, with no GitHub in between.
import { verdictOf } from '../../rules/model/ledger.js'
import { runRules } from '../../src/judge/run-rules.js'
import { mergeChange } from '../../src/list/change.js'
import { policyOf } from '../../src/policy/policy.js'
import { daysAgo, fakeFacts } from './fake-facts.js'
import { insertAfter, sampleList } from './sample-list.js'

export const REPOSITORY = 'https://github.com/seedlings/dripline'
export const SITE = 'https://dripline.example.com/'
export const LINE = `- [Dripline](${REPOSITORY}) - Waters slowly.`
export const HOSTED = `- [Dripline](${SITE}) - Waters slowly. [GitHub](${REPOSITORY})`

/** By default `line` is added after `anchor` in `list`. `head` and `tip` give whole texts instead. */
export async function judge({
  list = sampleList,
  line = LINE,
  anchor = '[Dewpoint]',
  head = insertAfter(list, anchor, line),
  tip = list,
  rules = {},
  policy = policyOf([{ rules }]),
  pull = {},
  submission = {},
  ...world
} = {}) {
  const facts = fakeFacts(world)
  const { change } = mergeChange({ base: list, head, tip })
  const own = {
    number: 7,
    repository: 'example/awesome-list',
    createdAt: daysAgo(2),
    body: 'It fits.',
    templates: [],
  }
  const files = [{ path: 'README.md', status: 'modified' }]
  const whole = {
    pull: pull ? { ...own, ...pull } : undefined,
    listPath: 'README.md',
    files,
    change,
    ...submission,
  }
  const ledger = await runRules(whole, policy, facts)
  return { ledger, verdict: verdictOf(ledger), asked: facts.asked }
}

/** For case tables. `outcome` is the verdict of a failure, or else the status. */
export function ruleUnderTest(id, defaults = undefined) {
  const row = async ({
    options = defaults,
    policy = policyOf([{ rules: { [id]: options } }]),
    ...given
  } = {}) => {
    const rulesUnder = (headings) => policy.rulesUnder(headings).filter(({ rule }) => rule.id === id)
    const { ledger } = await judge({ ...given, policy: { rulesUnder } })
    return ledger[0]
  }
  const answer = async (given) => {
    const { status, verdict, saw } = await row(given)
    return [verdict ?? status, saw]
  }
  return { row, answer }
}
