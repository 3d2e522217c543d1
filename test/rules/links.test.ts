import { expect, test } from 'vitest'
import { Unavailable } from '../../rules/model/facts.js'
import { HOSTED, judge, REPOSITORY, ruleUnderTest, SITE } from '../support/judge.js'

const { answer, row } = ruleUnderTest('links', 'on')
const at = (url) => ({ line: HOSTED.replace(SITE, () => url) })
const endsAt = (finalUrl) => ({
  line: HOSTED,
  sites: { [SITE]: { outcome: 'live', finalUrl, redirects: [] } },
})
const DEAD = { outcome: 'dead', reason: 'answers 404', redirects: [] }
const FOLLOWED = ['pass', '2 links followed']
const many = (amount) => ({
  line: HOSTED + Array.from({ length: amount - 2 }, (_, n) => ` [a](${SITE}${n})`).join(''),
})

test.each([
  ['two live links', at(SITE), FOLLOWED],
  ['an ordinary parameter', at(`${SITE}?id=7&prefer=a&reference=b`), FOLLOWED],
  ['an allowed parameter', { ...at(`${SITE}?ref=main`), options: { 'allow-parameters': ['ref'] } }, FOLLOWED],
  ['a host that only ends like a shortener', at('https://rabbit.ly/'), FOLLOWED],
  ['a redirect below the site', endsAt('https://docs.dripline.example.com/en'), FOLLOWED],
  ['a redirect above the site', endsAt('https://www.example.com/dripline'), FOLLOWED],
  ['twelve links', many(12), ['pass', '12 links followed']],
  ['thirteen links', many(13), ['rework', '13 links, where 12 are the most']],
  [
    'a redirect to another site',
    endsAt('https://casino.example.net/'),
    ['rework', `“${SITE}” redirects to another site, casino.example.net`],
  ],
  ['a shortener', at('https://www.bit.ly/x'), ['rework', '“https://www.bit.ly/x” goes through a shortener']],
  [
    "the policy's own shortener",
    { ...at(SITE), options: { shorteners: ['Example.com'] } },
    ['rework', `“${SITE}” goes through a shortener`],
  ],
  ['a relative link', at('docs/a.md'), ['rework', '“docs/a.md” is no full address']],
  [
    'a dead second link',
    { line: HOSTED, sites: { [REPOSITORY]: DEAD } },
    ['rework', `“${REPOSITORY}” answers 404`],
  ],
  [
    'a dead bare address',
    { line: `- [D](${REPOSITORY}) - See ${SITE}.`, sites: { [SITE]: DEAD } },
    ['rework', `“${SITE}” answers 404`],
  ],
  [
    'a link that will not say',
    { line: HOSTED, sites: { [SITE]: new Unavailable('no answer') } },
    ['unknown', 'no answer'],
  ],
])('%s', async (_name, given, expected) => {
  expect(await answer(given)).toEqual(expected)
})

test.each([
  ...[
    'utm_source',
    'UTM_Campaign',
    'mtm_kwd',
    'pk_campaign',
    'mc_cid',
    '_hsenc',
    '_ga',
    'gclid',
    'fbclid',
    'msclid',
  ],
  ...[
    'gbraid',
    'ref',
    'refid',
    'ref_src',
    'referer',
    'referrer',
    'referral_code',
    'referralid',
    'aff',
    'affid',
    'aff_id',
  ],
  ...['affiliate', 'affiliate_id', 'affiliateid', 'via', 'invitecode', 'invite_code'],
])('the parameter %s tracks', async (key) => {
  expect(await row(at(`${SITE}?${key}=x`))).toMatchObject({
    verdict: 'rework',
    saw: `“${SITE}?${key}=x” carries the tracking parameter “${key}”`,
    suggestion: { kind: 'line', line: HOSTED },
  })
})

test('the corrected line keeps the other parameters and the anchor', async () => {
  const { suggestion } = await row(at(`${SITE}?a=1&utm_source=x&b=$&#top?ref=1`))
  expect(suggestion.line).toBe(at(`${SITE}?a=1&b=$&#top?ref=1`).line)
})

test.each([
  ['a shortener stays', at('https://bit.ly/x?utm_source=a')],
  ['another link is dead', { ...at(`${SITE}?ref=a`), sites: { [REPOSITORY]: DEAD } }],
  ['the clean link is dead', { ...at(`${SITE}?ref=a`), sites: { [SITE]: DEAD } }],
  ['nothing is mechanical', { line: HOSTED, sites: { [SITE]: DEAD } }],
])('offers no line where %s', async (_name, given) => {
  expect(await row(given)).toEqual(expect.not.objectContaining({ suggestion: expect.anything() }))
  expect(await row(given)).toMatchObject({ verdict: 'rework' })
})

test('never follows a tracking link, which would count as a visit', async () => {
  const { asked } = await judge({ ...at(`${SITE}?ref=a`), rules: { links: 'on', reachability: 'off' } })
  expect(asked.visits).not.toContain(`${SITE}?ref=a`)
})
