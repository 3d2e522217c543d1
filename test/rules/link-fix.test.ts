import { describe, expect, test } from 'vitest'
import { verdictOf } from '../../rules/model/ledger.js'
import { withDecision } from '../../src/judge/approval-gate.js'
import { policyOf } from '../../src/policy/policy.js'
import { judge, REPOSITORY, ruleUnderTest } from '../support/judge.js'
import { insertAfter, sampleList } from '../support/sample-list.js'

const { row } = ruleUnderTest('link-fix')
const ROOT = 'https://drip.example.com/'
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
    ['the same in other letters', `${REPOSITORY}.git`, 'https://github.com/Shoots/Drip', renamed, 'renamed'],
    ['https', OLD.replace('s:', ':'), OLD, {}, 'tidied'],
    ['less tracking', `${OLD}?page=2&utm_source=list`, `${OLD}?page=2`, {}, 'tidied'],
    ['the end of permanent redirects', OLD, NEW, leads(OLD, `${OLD}/`, NEW), 'redirected'],
    ['the same, with its fragment', `${OLD}#use`, `${NEW}#use`, leads(`${OLD}#use`, NEW), 'redirected'],
    ['the same, with its query', `${OLD}?p=2`, `${NEW}?p=2`, leads(`${OLD}?p=2`, `${NEW}?p=2`), 'redirected'],
    ['the last permanent one', OLD, NEW, leads(OLD, NEW, [`${NEW}/v2`]), 'redirected'],
    [
      'a host below the site',
      OLD,
      'https://docs.drip.example.com/manual',
      leads(OLD, 'https://docs.drip.example.com/manual'),
      'redirected',
    ],
    ...[
      ['en/setup', 'en/install'],
      ['1.0/setup', 'latest/setup'],
      ['v1/setup', 'v2/setup'],
      ['notes/drip', 'blog/drip'],
      ['browse?ref=stable', 'source?ref=stable'],
    ].map(([from, to]) => [
      `${to}, for ${from}`,
      ROOT + from,
      ROOT + to,
      leads(ROOT + from, ROOT + to),
      'redirected',
    ]),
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
    ['the front page, for a path like a language', `${ROOT}go`, ROOT, leads(`${ROOT}go`, ROOT)],
    [
      'a named front page that sends its readers away',
      OLD,
      ROOT,
      { ...leads(OLD, ROOT, [AWAY]), ...named(ROOT) },
    ],
    ['a page that falls on to the front', OLD, NEW, leads(OLD, NEW, ['https://drip.example.com/'])],
    ...[
      [OLD, `${ROOT}users/sign_in`],
      [OLD, `${ROOT}welcome`],
      [OLD, `${ROOT}pt-br/docs`],
      [OLD, 'https://de.drip.example.com/docs'],
      [`${ROOT}setup.html`, `${ROOT}setup.fr.html`],
      [`${ROOT}stable/setup`, `${ROOT}2026a/setup`],
      [`${ROOT}api/setup`, `${ROOT}api/v3/setup`],
      [`${ROOT}notes/drip`, `${ROOT}company/news`],
      [`${ROOT}notes/drip`, `${ROOT}category/water/`],
      [`${ROOT}manual`, `${ROOT}gate?next=%2Fmanual`],
      [`${ROOT}blog/2019/drip`, `${ROOT}blog/`],
      [`${ROOT}app`, `${ROOT}app?sid=8f3a`],
      [OLD, `${NEW}?PHPSESSID=8f3a`],
      [`${OLD}?sid=1`, `${NEW}?sid=8f3a`],
      [OLD, NEW.replace('//', '//me:secret@')],
    ].map(([from, to]) => [`${to}, in place of ${from}`, from, to, leads(from, to)]),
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
    [
      'a page to which every address leads',
      `${ROOT}drip`,
      `${ROOT}plans`,
      {
        sites: {
          ...leads(`${ROOT}drip`, `${ROOT}plans`).sites,
          ...leads(`${ROOT}listkeeper-no-such-page`, `${ROOT}plans`).sites,
        },
      },
    ],
    ['https, where that leads to another site', OLD.replace('s:', ':'), OLD, leads(OLD, AWAY)],
    [
      'https, where that shows another site',
      OLD.replace('s:', ':'),
      OLD,
      { sites: { [OLD]: { outcome: 'live', finalUrl: OLD, title: 'Webmail', redirects: [] } } },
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

const FIXES = { changes: { 'link-fixes': 1 }, merge: { approval: 'optional' } }
const WALL = { outcome: 'unclear', code: 'bot-wall', reason: 'keeps bots out', lasting: true, redirects: [] }
const GONE = { outcome: 'dead', cause: 'gone', code: '404', reason: 'answers 404', redirects: [] }

test.each([
  ['lands it where the old site will not say', { [OLD]: WALL }, 'merge'],
  ['does not, if the new link is dead', { [OLD]: WALL, [NEW]: GONE }, 'rework'],
  ['does not, if both are dead', { [OLD]: GONE, [NEW]: GONE }, 'rework'],
])('a maintainer’s word %s', async (_what, sites, verdict) => {
  const policy = policyOf([FIXES])
  const { ledger } = await judge({ ...relinking(OLD, NEW), sites, policy })
  expect(
    verdictOf(withDecision(ledger, { kind: 'approve', by: 'ada', source: 'review' }, policy.merge)),
  ).toBe(verdict)
})

test.each([
  ['github/stars/seedlings/dripline.svg', 'github/stars/shoots/drip.svg', 'renamed'],
  ['github/stars/seedlings/dripline-cli', 'github/stars/shoots/drip-cli', 'unproven'],
  ['docker/pulls/seedlings/dripline', 'docker/pulls/shoots/drip', 'unproven'],
])('the badge %s, changed to %s, is %s', async (from, to, code) => {
  const listWith = (url, badge) =>
    insertAfter(
      sampleList,
      '[Dewpoint]',
      `- [Dripline](${url}) ![](https://img.shields.io/${badge}) - Waters.`,
    )
  const { parts } = await row({ list: listWith(REPOSITORY, from), head: listWith(RENAMED, to), ...renamed })
  expect(parts.map((part) => part.code)).toEqual(['renamed', code])
})

const insecure = (url) => url.replace('s:', ':')
const beside = (url) => relinking(ROOT, ROOT, `Waters slowly. [GitHub](${url})`).list

test.each([
  [
    'a link that stays http',
    { ...relinking(insecure(OLD), insecure(NEW)), ...leads(insecure(OLD), insecure(NEW)) },
    'merge',
  ],
  ['a tracking parameter that stays', relinking(`${insecure(OLD)}?ref=a`, `${OLD}?ref=a`), 'merge'],
  [
    'a wall before a link that it leaves alone',
    { list: beside(REPOSITORY), head: beside(RENAMED), ...renamed, sites: { [ROOT]: WALL } },
    'merge',
  ],
  [
    'but not a wall before the new link',
    { ...relinking(insecure(OLD), OLD), sites: { [insecure(OLD)]: WALL, [OLD]: WALL } },
    'human',
  ],
])('an old fault is excused: %s', async (_what, given, verdict) => {
  const policy = policyOf([{ ...FIXES, rules: { links: 'on', ownership: 'on' } }])
  expect((await judge({ ...given, policy })).verdict).toBe(verdict)
})
