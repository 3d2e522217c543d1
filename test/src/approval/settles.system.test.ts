// What a word lands, and what it never lifts. The real rules answer, so a renamed code shows here.
import { describe, expect, test } from 'vitest'
import { couldApprovalLand } from '../../../src/judge/approval-gate.js'
import { mergeInProcess } from '../../support/in-process.js'
import { daysAgo } from '../../support/model/time.js'
import { entryLine, sampleList } from '../../support/sample-list.js'
import { ENTRY, listWith, propose, scenario } from '../../support/scenario.js'
import { approve, edited, policyWith } from '../../support/approvals.js'

const SITE = '- [Hoe](https://hoe.example.com/) - Digs.'
const LISTED = /^.*\[Dewpoint\].*\n/m.exec(sampleList)[0]
const REPOSITORY = /github\.com\/([^)]+)/.exec(ENTRY)[1]
const text = (list) => ({ changes: { 'README.md': list } })
const adding = (line) => ({ changes: listWith(line) })
const project = (facts) => (github) => github.projects.set(REPOSITORY, facts)
const visited = (outcome) => ({ visit: async () => ({ redirects: [], reason: 'is odd', ...outcome }) })
const walled = (code) => visited({ outcome: 'unclear', code, lasting: true })

async function verdicts({ rules = '', prepare, visit, ...fields }) {
  const { github, pull } = await scenario({ policy: policyWith() + rules, ...fields })
  prepare?.(github, pull)
  const judge = () => mergeInProcess(github, 1, { merge: false, ...(visit && { visit }) })
  const { verdict, result } = await judge()
  approve(pull)
  const isOffered = couldApprovalLand(result.ledger, { approval: 'optional' })
  return { isHeld: verdict !== 'merge', isOffered, lands: (await judge()).verdict === 'merge' }
}

describe('a word', () => {
  test.each([
    ['no repository', adding(SITE)],
    [
      'no repository, under every rule that wants one',
      { ...adding(SITE), rules: 'rules: { standing: on, ownership: on }' },
    ],
    ['an idle project', { prepare: project({ pushedAt: daysAgo(400) }) }],
    [
      'a small and young project',
      { rules: 'rules: { standing: { min-stars: 999999, min-age-days: 99999 } }' },
    ],
    ['a section that needs a person', { rules: 'sections: { Irrigation: { needs-person: true } }' }],
    ['a twin', { prepare: (github) => propose(github, ENTRY, '[Sundial]') }],
    [
      'a twin that was turned down',
      {
        createdAt: daysAgo(0),
        prepare: (github) =>
          propose(github, ENTRY, '[Sundial]', {
            state: 'closed',
            createdAt: daysAgo(3),
            closedAt: daysAgo(2),
          }),
      },
    ],
    ['a site that keeps bots out', { ...walled('bot-wall'), ...adding(SITE), rules: 'rules: { links: on }' }],
    ['a name that is listed', adding('- [Sundial](https://github.com/other/clock) - Tells time.')],
    ['CI that awaits approval', { checks: [{ awaitingApproval: true }] }],
    ['prose', text(`${sampleList}\nThanks to all.\n`)],
    ['a new section', text(sampleList.replace(/^## /m, `## Drip\n\n${ENTRY}\n\n## `))],
    ['an edit', { changes: edited() }],
    ['a move', { changes: listWith(LISTED.trim(), '[Sundial]', sampleList.replace(LISTED, '')) }],
    ['a removal', text(sampleList.replace(LISTED, ''))],
    [
      'a link fix without proof',
      text(sampleList.replace(LISTED, LISTED.replace(/github\.com\/[^/]+/, 'github.com/heir'))),
    ],
    ['two entries', adding(`${ENTRY}\n${entryLine('Hoe')}`)],
  ])('lands %s', async (_name, fields) => {
    expect(await verdicts(fields)).toEqual({ isHeld: true, isOffered: true, lands: true })
  })

  test.each([
    ['other files', { changes: { ...listWith(ENTRY), 'build.sh': 'changed' } }],
    ['red CI', { checks: [{ name: 'lint', conclusion: 'failure' }] }],
    ['a hold label', { labels: ['do-not-merge'] }],
    [
      'a request for changes',
      {
        prepare: (github, pull) => (
          github.writers.push('other'),
          pull.reviews.push({ author: 'other', state: 'CHANGES_REQUESTED' })
        ),
      },
    ],
    ['a description that closes an issue', { body: 'Fixes #7' }],
    ['another base', { base: 'pages' }],
    ['an entry that is listed', { changes: listWith(LISTED.trim(), '[Sundial]') }],
    ['a missing period', adding(ENTRY.slice(0, -1))],
    ['an archived project', { prepare: project({ archived: true }) }],
    ['a dead site', { ...visited({ outcome: 'dead', code: '404', cause: 'gone' }), ...adding(SITE) }],
    [
      'a site with a broken chain of certificates',
      { ...walled('UNABLE_TO_VERIFY_LEAF_SIGNATURE'), ...adding(SITE) },
    ],
    [
      'entries that do not render',
      text(`${sampleList}\n-[A](https://a.example.com)\n-[B](https://b.example.com)\n`),
    ],
    [
      'an edit that adds an image',
      text(sampleList.replace(LISTED, `${LISTED.trim()} ![](https://ads.example.com/a.png)\n`)),
    ],
  ])('never lifts %s', async (_name, fields) => {
    expect(await verdicts(fields)).toEqual({ isHeld: true, isOffered: false, lands: false })
  })

  test.each([
    ['a draft', { draft: true }],
    ['running CI', { checks: [{ name: 'lint', conclusion: null }] }],
  ])('waits for %s', async (_name, fields) => {
    expect(await verdicts(fields)).toEqual({ isHeld: true, isOffered: true, lands: false })
  })
})
