// When a closed pull request is a maintainer's no.
import { expect, test } from 'vitest'
import { Unavailable } from '../../../rules/model/facts.js'
import { policyOf } from '../../../src/policy/policy.js'
import { daysAgo } from '../../support/fake-facts.js'
import { LINE, REPOSITORY, ruleUnderTest, SITE } from '../../support/judge.js'
import { entryLine, sampleList } from '../../support/sample-list.js'

const { row } = ruleUnderTest('duplicate')
const closed = (byAuthor, past) => ({
  closed: { at: daysAgo(0.5), byAuthor, past: { author: 'stranger', labels: [], ...past } },
})
const LATER = { createdAt: daysAgo(1) }
const OTHER_TITLE = { title: 'Add Hoe' }
const swapped = (past?) => ({
  lines: [entryLine('Hoe')],
  wasPushedTo: true,
  ...closed(true, { author: 'contributor', hadChangesRequested: true, ...past }),
})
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
  ['swapped and withdrawn by our author, under an objection', swapped(), {}, ['mayBeSwapped']],
  ['another entry, which our author withdrew as it was', { ...swapped(), wasPushedTo: false }, {}, []],
  ['another entry, which a stranger pushed to and withdrew', swapped({ author: 'stranger' }), {}, []],
  ['another entry, withdrawn with no objection', swapped({ hadChangesRequested: false }), {}, []],
])('a twin that is %s', async (_name, fields, pull, codes) => {
  expect((await holding(fields, pull)).map(({ code }) => code)).toEqual(codes)
})

test('the answer gives the number and the link', async () => {
  expect(await holding({})).toMatchObject([{ data: { pull: 100, url: REPOSITORY } }])
})

const DEAD = sampleList.split('\n').find((line) => line.includes('[Dewpoint]'))
const WIPED = Array.from({ length: 60 }, (_, n) => entryLine(`Tool${n}`))

test.each([
  ['turned down', closed(false), 1, ['removalRefused']],
  ['turned down, where a person sees every removal', closed(false), 0, []],
  ['withdrawn under a hold label', closed(true, { labels: ['do-not-merge'] }), 1, ['removalRefused']],
  ['withdrawn', closed(true), 1, []],
  ['open', {}, 1, []],
  ['turned down with all the rest', { ...closed(false), removed: [DEAD, ...WIPED] }, 1, []],
  ['turned down, and unreadable', { ...closed(false), removed: new Unavailable('down') }, 1, ['unavailable']],
])('the same removal was %s', async (_name, fields, removals, codes) => {
  const { parts } = await row({
    head: sampleList.replace(`${DEAD}\n`, ''),
    policy: policyOf([{ changes: { removals } }]),
    pulls: [{ additions: 0, removed: [DEAD], ...fields }],
  })
  expect(parts.filter(({ status }) => status !== 'skipped').map(({ code }) => code)).toEqual(codes)
})
