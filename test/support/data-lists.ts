// Lists kept as data, and their verdicts with no GitHub in between.
import { verdictOf } from '../../rules/model/ledger.js'
import { runRules } from '../../src/judge/run-rules.js'
import { formatOf } from '../../src/list/formats.js'
import { submissionOf } from '../../src/list/submission.js'
import { policyOf } from '../../src/policy/policy.js'
import { fakeFacts } from './fake-facts.js'

export const FIELDS = { name: 'name', url: 'url', description: 'about', section: 'tags' }

export const tool = (name, fields = {}) => ({
  name,
  url: `https://github.com/seedlings/${name.toLowerCase()}`,
  about: `Keeps the ${name.toLowerCase()} going.`,
  tags: ['water'],
  ...fields,
})

export const dataFormat = (path, mapping, schema = undefined) =>
  formatOf(path, { mappingOf: () => mapping }, async () => JSON.stringify(schema))

export async function readData(path, text, mapping = {}) {
  return (await dataFormat(path, { entries: '[]', ...FIELDS, ...mapping })).read(path, text)
}

/** `before` is the list, and `after` the files that the branch writes. `holds` are the codes that hold it. */
export async function judgeData(
  before,
  after,
  { data = {}, schema = undefined, rules = {}, changes = {} } = {},
) {
  const mapping = { entries: '[]', ...FIELDS, ...(schema && { schema: 'schema.json' }), ...data }
  const listPaths = Object.keys({ ...before, ...after })
  const texts = []
  for (const path of listPaths) {
    const tip = before[path] ?? ''
    const branch = path in after ? { base: tip, head: after[path] } : undefined
    texts.push({ path, format: await dataFormat(path, mapping, schema), isTranslation: false, tip, branch })
  }
  const statusOf = (path) => (!before[path] ? 'added' : after[path] ? 'modified' : 'removed')
  const files = Object.keys(after).map((path) => ({ path, status: statusOf(path), role: 'part' }))
  const submission = submissionOf({ listPaths, files, texts, unread: [] })
  const ledger = await runRules(submission, policyOf([{ rules, changes }]), fakeFacts({}))
  const held = ledger.flatMap(({ parts }) => parts).filter(({ status }) => /fail|unknown/.test(status))
  return {
    verdict: verdictOf(ledger),
    holds: held.map(({ code }) => code),
    said: held.map(({ saw }) => saw).join('\n'),
    suggestion: held[0]?.suggestion?.line,
    kinds: submission.changes.map(({ kind }) => kind),
  }
}
