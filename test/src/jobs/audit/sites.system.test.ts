// How often a site is asked, where it fails.
import { expect, test } from 'vitest'
import { Progress } from '../../../../src/jobs/audit/progress.js'
import { Sites } from '../../../../src/jobs/audit/sites.js'
import { Visitor } from '../../../../src/io/web/visitor.js'
import { answers, healthy, inTurn } from '../../../support/web/sites.js'
import { webForTest } from '../../../support/web/web-for-tests.js'

const hosts = Array.from({ length: 40 }, (_, n) => `site${n}.example.com`)

async function ask(urls, limits) {
  const sites = new Sites(new Visitor(limits), new Progress(() => {}))
  await sites.ask(urls)
  await sites.askAgain()
  return { outage: sites.outage(), outcomes: [...sites.visits.values()].map(({ outcome }) => outcome) }
}

test.each([
  ['that lasts, a first few are', () => answers(503), 64, { failed: 40, asked: 40 }],
  ['that is over, all are', () => inTurn(answers(503), healthy), 80, undefined],
])('in an outage %s asked again', async (_name, site, visits, outage) => {
  const web = await webForTest(Object.fromEntries(hosts.map((host) => [host, site()])))
  expect((await ask(hosts.map((host) => `http://${host}/`))).outage).toEqual(outage)
  expect(web.visits).toHaveLength(visits)
})

test('a site that stays silent is not waited for page by page', async () => {
  const web = await webForTest({ 'silent.example.com': () => {} })
  const urls = Array.from({ length: 100 }, (_, n) => `http://silent.example.com/${n}`)
  expect((await ask(urls, { tryMs: 200 })).outcomes).toEqual(Array(100).fill('unclear'))
  expect(web.visits.length).toBeLessThanOrEqual(2 * (12 + 6))
})
