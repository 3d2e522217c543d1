import { expect, test } from 'vitest'
import { HOSTED, REPOSITORY, ruleUnderTest, SITE } from '../support/judge.js'

const { answer } = ruleUnderTest('ownership', 'on')
const NAME = 'seedlings/dripline'
const listed = (url, facts) => answer({ line: HOSTED.replace(SITE, url), repositories: { [NAME]: facts } })
const PACKAGE = 'https://pypi.org/project/dripline/'

test.each([
  [SITE, 'dripline.example.com'],
  [SITE, 'HTTP://www.dripline.example.com'],
  [`${SITE}docs/`, SITE],
  [`${SITE}?page=2`, SITE],
  [SITE, `${SITE}docs`],
  [`${PACKAGE}1.0`, PACKAGE],
  ['https://x.com/dripline', 'https://x.com/dripline'],
  ['https://blogs.example.net/@sam/drip-1', 'https://blogs.example.net/@sam'],
  ['https://water.example.org/en/docs/start', 'https://water.example.org'],
  ['https://dripline.example/pumps', 'https://dripline.example'],
  ['https://seedlings.pages.example/drip', 'https://seedlings.pages.example'],
])('%s is vouched for by the homepage %s', async (url, homepage) => {
  expect(await listed(url, { homepage })).toEqual(['pass', `${NAME} has it as its homepage`])
})

test.each([
  `See [the site](${SITE}).`,
  `See **${SITE.slice(0, -1)}**.`,
  '<a href="http://dripline.example.com">',
])('the README vouches with %s', async (readme) => {
  const facts = { homepage: 'https://other.example.org', readme: `https://a.example.org ${readme}` }
  expect(await listed(SITE, facts)).toEqual(['pass', `the README of ${NAME} links to it`])
})

test.each([
  [SITE, {}],
  [SITE, { homepage: 'https://example.com' }],
  [SITE, { homepage: 'not a url' }],
  [SITE, { homepage: 'https://dripline.example.com.evil.example.net' }],
  [SITE, { readme: 'https://not-dripline.example.com and dripline.example.com' }],
  [`${SITE}shop`, { homepage: `${SITE}shopping` }],
  ['https://pypi.org/project/shop/', { homepage: PACKAGE }],
  [PACKAGE, { readme: 'On https://pypi.org and https://pypi.org/project/' }],
  ['https://pypi.org/', { homepage: PACKAGE }],
  ['https://blogs.example.net/stranger/pills', { readme: 'We write on https://blogs.example.net/' }],
  ['https://blogs.example.net/stranger/pills', { homepage: 'https://blogs.example.net/' }],
  ['https://shop.example.net/apps/pills', { readme: 'Get it at https://shop.example.net/apps' }],
  ['https://seedlings.example/stranger', { homepage: 'https://seedlings.example' }],
  [`${SITE}@stranger`, { homepage: SITE }],
])('%s is not vouched for by %j', async (url, facts) => {
  expect(await listed(url, facts)).toEqual([
    'human',
    `neither the homepage nor the README of ${NAME} names “${url}”`,
  ])
})

test('an attachment is not the repository itself', async () => {
  expect((await listed(`${REPOSITORY}/files/1/setup.zip`, {}))[0]).toBe('human')
})

test('a repository needs nobody to vouch for it, and a lone site has nobody', async () => {
  expect(await answer({})).toEqual(['pass', 'the primary URL is the repository itself'])
  expect(await answer({ line: `- [D](${SITE}) - Waters.` })).toEqual([
    'human',
    'the entry links to no GitHub repository',
  ])
})

test('with `repository: optional` a lone site is left alone, and a borrowed repository is not', async () => {
  const lenient = ruleUnderTest('ownership', { repository: 'optional' })
  expect((await lenient.answer({ line: `- [Dripline](${SITE}) - Waters.` }))[0]).toBe('skipped')
  expect(
    (await lenient.answer({ line: HOSTED, repositories: { [NAME]: { homepage: '', readme: '' } } }))[0],
  ).not.toMatch(/pass|skipped/)
})
