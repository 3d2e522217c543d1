// When a closed pull request is a maintainer's no.
import { expect, test } from 'vitest'
import { Unavailable } from '../../../rules/model/facts.js'
import { daysAgo } from '../../support/fake-facts.js'
import { LINE, REPOSITORY, ruleUnderTest, SITE } from '../../support/judge.js'
import { entryLine } from '../../support/sample-list.js'

const { row } = ruleUnderTest('duplicate')
const closed = (byAuthor, past) => ({
  closed: { at: daysAgo(0.5), byAuthor, past: { author: 'stranger', labels: [], ...past } },
})
const LATER = { createdAt: daysAgo(1) }
const OTHER_TITLE = { title: 'Add Hoe' }
const holding = async (fields, pull) =>
  (await row({ pulls: [{ lines: [LINE], ...fields }], pull })).parts.filter(({ status }) => status !== 'pass')

test.each([
  ['open', {}, {}, ['openTwin']],
  ['open, and only a namesake', { lines: [entryLine('Dripline', { url: SITE })] }, {}, ['nearTwin']],
  ['closed by a maintainer', closed(false), {}, ['turnedDown']],
  ['closed by the commit that landed it', { ...closed(false), hasLanded: true }, {}, []],
  [
    'closed, with no telling how',
    { ...closed(false), hasLanded: new Unavailable('down') },
    {},
    ['unavailable'],
  ],
  ['later, and closed', { ...LATER, ...closed(false) }, {}, []],
  [
    'later, and closed under a hold label',
    { ...LATER, ...closed(false, { labels: ['do-not-merge'] }) },
    {},
    ['turnedDown'],
  ],
  [
    'later, and closed before ours was pushed to',
    { ...LATER, ...closed(false) },
    { headSince: daysAgo(0.1) },
    ['nearTwin'],
  ],
  ['withdrawn', closed(true, { labels: ['question'] }), {}, []],
  ['withdrawn under a hold label', closed(true, { labels: ['DO-not-merge'] }), {}, ['objectedTo']],
  ['withdrawn under a request for changes', closed(true, { hadChangesRequested: true }), {}, ['objectedTo']],
  [
    'turned down and retitled',
    { ...OTHER_TITLE, ...closed(false, { isReworded: true }) },
    {},
    ['turnedDown'],
  ],
  [
    'turned down, by our author, under any title',
    { ...OTHER_TITLE, ...closed(false, { author: 'contributor' }) },
    {},
    ['turnedDown'],
  ],
])('a twin that is %s', async (_name, fields, pull, codes) => {
  expect((await holding(fields, pull)).map(({ code }) => code)).toEqual(codes)
})

test('the answer gives the number and the link', async () => {
  expect(await holding({})).toMatchObject([{ data: { pull: 100, url: REPOSITORY } }])
})
