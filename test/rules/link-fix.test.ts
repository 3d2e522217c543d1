import { describe, expect, test } from 'vitest'
import { policyOf } from '../../src/policy/policy.js'
import { judge, REPOSITORY, ruleUnderTest } from '../support/judge.js'
import { insertAfter, sampleList } from '../support/sample-list.js'

const { row } = ruleUnderTest('link-fix')
const OLD = 'https://drip.example.com/docs'
const NEW = 'https://drip.example.com/manual'
const AWAY = 'https://drop.example.net/'
const RENAMED = 'https://github.com/shoots/drip'
const renamed = { repositories: { 'seedlings/dripline': { name: 'shoots/drip' } } }
const named = (homepage) => ({ repositories: { 'seedlings/dripline': { homepage } } })

/** A hop in an array is temporary. */
const leads = (from, ...hops) => {
  const redirects = hops.map((hop) => ({ to: String(hop), permanent: !Array.isArray(hop) }))
  return { sites: { [from]: { outcome: 'live', finalUrl: redirects.at(-1).to, redirects } } }
}

function relinking(from, to, rest = `Waters slowly. [GitHub](${REPOSITORY})`) {
  const listWith = (url) => insertAfter(sampleList, '[Dewpoint]', `- [Dripline](${url}) - ${rest}`)
  return { list: listWith(from), head: listWith(to) }
}

const codesOf = async (from, to, world) =>
  (await row({ ...relinking(from, to), ...world })).parts.map(({ code }) => code)

describe('a successor', () => {
  test.each([
    ['the repository under its new name', REPOSITORY, RENAMED, renamed, 'renamed'],
    ['a folder of it', `${REPOSITORY}/tree/main/cli`, `${RENAMED}/tree/main/cli/`, renamed, 'renamed'],
    ['https', OLD.replace('s:', ':'), OLD, {}, 'tidied'],
    ['less tracking', `${OLD}?page=2&utm_source=list`, `${OLD}?page=2`, {}, 'tidied'],
    ['the end of permanent redirects', OLD, NEW, leads(OLD, `${OLD}/`, NEW), 'redirected'],
    ['the same, with its fragment', `${OLD}#use`, `${NEW}#use`, leads(`${OLD}#use`, NEW), 'redirected'],
    ['the last permanent one', OLD, NEW, leads(OLD, NEW, [`${NEW}/v2`]), 'redirected'],
    [
      'a host below the site',
      OLD,
      'https://docs.drip.example.com/v2',
      leads(OLD, 'https://docs.drip.example.com/v2'),
      'redirected',
    ],
    ['a new site that the repository names', OLD, AWAY, { ...leads(OLD, AWAY), ...named(AWAY) }, 'movedSite'],
  ])('is %s', async (_what, from, to, world, code) => {
    expect(await codesOf(from, to, world)).toEqual([code])
  })

  test.each([
    ['another repository', REPOSITORY, RENAMED, {}],
    [
      'one that takes a deleted one’s place',
      REPOSITORY,
      RENAMED,
      { repositories: { 'seedlings/dripline': null } },
    ],
    ['a commit of a fork, shown under the new name', REPOSITORY, `${RENAMED}/tree/0123abc`, renamed],
    ['http', OLD, OLD.replace('s:', ':'), {}],
    ['more tracking', OLD, `${OLD}?ref=me`, {}],
    ['another referrer', `${OLD}?ref=list`, `${OLD}?ref=me`, {}],
    ['another page of the site', OLD, NEW, {}],
    ['the end of a temporary redirect', OLD, NEW, leads(OLD, [NEW])],
    ['the end with something added', OLD, `${NEW}#offers`, leads(OLD, NEW)],
    ['the front page', OLD, 'https://drip.example.com/', leads(OLD, 'https://drip.example.com/')],
    [
      'the front page in a language',
      OLD,
      'https://drip.example.com/en/',
      leads(OLD, 'https://drip.example.com/en/'),
    ],
    ['a page that falls on to the front', OLD, NEW, leads(OLD, NEW, ['https://drip.example.com/'])],
    ['a login', OLD, 'https://drip.example.com/login', leads(OLD, 'https://drip.example.com/login')],
    [
      'the platform above the site',
      OLD,
      'https://example.com/closed',
      leads(OLD, 'https://example.com/closed'),
    ],
    ['a new site that nobody names', OLD, AWAY, leads(OLD, AWAY)],
    [
      'a new site behind a dead link',
      OLD,
      AWAY,
      { ...named(AWAY), sites: { [OLD]: { outcome: 'dead', redirects: [] } } },
    ],
    ['an address that holds markup', OLD, `${NEW}*`, leads(OLD, `${NEW}*`)],
  ])('is not %s', async (_what, from, to, world) => {
    expect(await codesOf(from, to, world)).toEqual(['unproven'])
  })
})

test('the new URL must answer, and an old one that will not say proves nothing yet', async () => {
  const down = (url, outcome) => ({ sites: { [url]: { outcome, reason: 'fails', redirects: [] } } })
  expect(await row({ ...relinking(OLD.replace('s:', ':'), OLD), ...down(OLD, 'dead') })).toMatchObject({
    verdict: 'rework',
  })
  expect(await row({ ...relinking(OLD, NEW), ...down(OLD, 'unclear') })).toMatchObject({ status: 'unknown' })
})

test('faults that the line had before do not hold it, and it needs no repository', async () => {
  const policy = policyOf([{ changes: { 'link-fixes': 1 }, rules: { wording: 'on' } }])
  const { verdict, ledger } = await judge({ ...relinking(OLD, NEW, 'amazing'), ...leads(OLD, NEW), policy })
  expect(verdict).toBe('merge')
  expect(ledger.find(({ id }) => id === 'wording').saw).toContain('“amazing”, as before')
})
