import { expect, test } from 'vitest'
import { githubForTest } from '../../support/github-for-tests.js'
import { runAction } from '../../support/run-bundle.js'
import { documentOf, reportDirOf, submit, withoutPeriod } from '../../support/triage.js'

test('a scheduled pass logs the ledgers, keeps the summary short, and merges nothing', async () => {
  const github = await githubForTest()
  const pulls = [submit(github), submit(github, { changes: withoutPeriod('Rake') })]
  const inputs = { mode: 'triage', 'report-dir': reportDirOf(github) }
  const { code, log, summary, outputs, report } = await runAction(github, { inputs })
  expect([code, outputs.merged, outputs.verdict]).toEqual([0, 'false', ''])
  expect(report.pulls.map((pull) => pull.verdict)).toEqual(['merge', 'rework'])
  expect(pulls.map((pull) => documentOf(github, pull).folder)).toEqual(['action-required', 'no-action'])
  expect(log).toContain('does not end in')
  expect(summary).not.toContain('does not end in')
})

test.each([
  [false, ''],
  [true, ''],
])(
  'with a dashboard (%s), skip-authors applies to an event’s pull request too',
  async (dashboard, verdict) => {
    const github = await githubForTest()
    github.push({
      '.github/listkeeper.yml': `triage: { skip-authors: [contributor], dashboard: ${dashboard} }`,
    })
    const { code, outputs } = await runAction(github, { pull: submit(github), inputs: { mode: 'triage' } })
    expect([code, outputs.verdict]).toEqual([0, verdict])
  },
)

test('a dry run on a pull request’s event gives its verdict, whatever its own job is doing', async () => {
  const github = await githubForTest()
  const { outputs } = await runAction(github, {
    pull: submit(github),
    inputs: { mode: 'triage', 'dry-run': true },
  })
  expect([outputs.verdict, github.writes]).toEqual(['merge', []])
})
