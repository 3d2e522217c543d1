import { expect, test } from 'vitest'
import { HOSTED, ruleUnderTest, SITE } from '../support/judge.js'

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
])('%s is not vouched for by %j', async (url, facts) => {
  expect(await listed(url, facts)).toEqual([
    'human',
    `neither the homepage nor the README of ${NAME} names “${url}”`,
  ])
})

test('a repository needs nobody to vouch for it, and a lone site has nobody', async () => {
  expect(await answer({})).toEqual(['pass', 'the primary URL is the repository itself'])
  expect(await answer({ line: `- [D](${SITE}) - Waters.` })).toEqual([
    'human',
    'the entry links to no GitHub repository',
  ])
})
