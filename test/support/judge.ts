// Runs the rules on texts, with no GitHub in between.
import { verdictOf } from '../../rules/model/ledger.js'
import { runRules } from '../../src/judge/run-rules.js'
import { markdown } from '../../src/list/formats/markdown/format.js'
import { submissionOf } from '../../src/list/submission.js'
import { policyOf } from '../../src/policy/policy.js'
import { daysAgo, fakeFacts } from './fake-facts.js'
import { insertAfter, sampleList } from './sample-list.js'

export const REPOSITORY = 'https://github.com/seedlings/dripline'
export const SITE = 'https://dripline.example.com/'
export const LINE = `- [Dripline](${REPOSITORY}) - Waters slowly.`
export const HOSTED = `- [Dripline](${SITE}) - Waters slowly. [GitHub](${REPOSITORY})`

interface Versions {
  base: string
  head?: string
  tip?: string
  isTranslation?: boolean
}

/** `others` are further files by path, each a text or its versions. One with `isTranslation` is no part of the list. */
export function textsFor({ base = sampleList, head, tip = base }, others = {}) {
  const texts = Object.entries<string | Versions>({ 'README.md': { base, head, tip }, ...others }).map(
    ([path, file]) => {
      const {
        base,
        head = base,
        tip = base,
        isTranslation = false,
      } = typeof file === 'string' ? { base: file } : file
      return { path, format: markdown, isTranslation, tip, branch: { base, head } }
    },
  )
  const changed = texts.filter(({ path, branch }) => path === 'README.md' || branch.head !== branch.base)
  const files = changed.map(({ path }) => ({ path, status: 'modified' as const }))
  return { listPaths: texts.map(({ path }) => path), files, texts, unread: [] }
}

export const submissionFor = (...given: Parameters<typeof textsFor>) => submissionOf(textsFor(...given))

/** By default `line` is added after `anchor` in `list`. `head` and `tip` give whole texts instead. */
export async function judge({
  list = sampleList,
  line = LINE,
  anchor = '[Dewpoint]',
  head = insertAfter(list, anchor, line),
  tip = list,
  files = {},
  rules = {},
  policy = policyOf([{ rules }]),
  pull = {},
  submission = {},
  ...world
} = {}) {
  const facts = fakeFacts(world)
  const own = {
    number: 7,
    repository: 'example/awesome-list',
    author: 'contributor',
    createdAt: daysAgo(2),
    headSince: daysAgo(2),
    holdLabels: ['do-not-merge'],
    body: 'It fits.',
    templates: [],
  }
  const whole = {
    pull: pull ? { ...own, ...pull } : undefined,
    ...submissionFor({ base: list, head, tip }, files),
    ...submission,
  }
  const ledger = await runRules(whole, policy, facts)
  return { ledger, verdict: verdictOf(ledger), asked: facts.asked, changes: whole.changes }
}

/** For case tables. `outcome` is the verdict of a failure, or else the status. */
export function ruleUnderTest(id, defaults = undefined) {
  const row = async ({
    options = defaults,
    policy = policyOf([{ rules: { [id]: options } }]),
    ...given
  } = {}) => {
    // The other rules keep their settings, and lose their checks.
    const idle = (rule) => ({
      ...rule,
      submission: undefined,
      newLine: undefined,
      on: undefined,
      translated: undefined,
    })
    const rulesUnder = (headings, file) =>
      policy
        .rulesUnder(headings, file)
        .map((each) => (each.rule.id === id ? each : { ...each, rule: idle(each.rule) }))
    const { ledger } = await judge({ ...given, policy: { ...policy, rulesUnder } })
    return ledger.find((row) => row.id === id)
  }
  const answer = async (given) => {
    const found = await row(given)
    return [found?.status === 'fail' ? found.verdict : found?.status, found?.saw]
  }
  return { row, answer }
}
