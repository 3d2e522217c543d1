import { mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { githubForTest } from '../../../support/github-for-tests.js'
import { daysAgo } from '../../../support/model/time.js'
import { entryLine } from '../../../support/sample-list.js'
import {
  adding,
  compliant,
  documentOf,
  red,
  reportDirOf,
  running,
  submit,
  triage,
  withoutPeriod,
  withoutRepository,
} from '../../../support/triage.js'

describe('collecting', () => {
  test('an empty queue costs two requests, the second for the policy', async () => {
    const { requests, printed } = await triage(await githubForTest())
    expect(requests).toHaveLength(2)
    expect(printed).toBe('No open pull request was triaged.')
  })

  test('drafts, other bases and what the policy gives away are left out, unless named', async () => {
    const github = await githubForTest()
    const others = [
      { draft: true },
      { base: 'next' },
      { author: 'Imgbot[bot]' },
      { labels: ['On Ice'] },
      { headRef: 'release/1.2/rc' },
    ]
    const left = others.map((fields, at) =>
      submit(github, { changes: withoutPeriod(`Weed${at}`), ...fields }),
    )
    const ours = submit(github, { headRef: 'prerelease/1' })
    const policy = {
      triage: { 'skip-authors': ['imgbot'], 'skip-labels': ['on ice'], 'skip-branches': ['release/*'] },
    }

    const { pulls, printed } = await triage(github, { policy })
    expect(pulls.map((pull) => pull.number)).toEqual([ours.number])
    expect(printed).toContain('1 to merge; 5 left out.')
    for (const { number } of left)
      expect((await triage(github, { policy, number })).verdicts).toEqual(['rework'])
  })

  test('a merged pull request that is named is left alone', async () => {
    const github = await githubForTest()
    const pull = submit(github, { merged: true })
    const { writes, printed } = await triage(github, { number: pull.number })
    expect([writes, documentOf(github, pull)]).toEqual([[], undefined])
    expect(printed).toContain('Pull request 1 is merged, so it was left alone.')
  })

  test('every page of the queue is read', async () => {
    const github = await githubForTest()
    const { head } = submit(github, { draft: true, checks: [] })
    for (let count = 0; count < 100; count++) github.openPull({ head, draft: true })
    submit(github, { checks: running() })
    expect((await triage(github)).printed).toContain('1 pending; 101 left out.')
  })
})

describe('the report', () => {
  async function mixedQueue() {
    const github = await githubForTest()
    github.projects.set('seedlings/relic', { archived: true })
    submit(github, { title: 'Add Sprinkler' })
    submit(github, { title: 'Add Relic', changes: compliant('Relic') })
    submit(github, { title: 'Add Shop', changes: withoutRepository('Shop') })
    submit(github, { title: 'Add Rake', changes: withoutPeriod('Rake') })
    submit(github, { title: 'Add Hoe', changes: compliant('Hoe'), checks: running() })
    return github
  }

  test('is a tally and a line for each pull request that needs the maintainer', async () => {
    const { printed, summary } = await triage(await mixedQueue())
    expect(printed.split('\n')).toEqual([
      'Triaged 5 pull requests: 1 to close, 1 to judge, 1 to merge, 1 with the author and 1 pending.',
      '  close    #2 “Add Relic”: seedlings/relic is archived.',
      expect.stringMatching(
        /^ {2}judge {4}#3 “Add Shop”: the entry links to no GitHub repository\. Recommended answer: /,
      ),
      '  merge    #1 “Add Sprinkler”: the entry keeps every rule; 1 check passed.',
    ])
    expect(summary).toMatch(/### Actions taken[^#]*#1[^]*Add Rake.*requested changes; labelled needs-info/)
    expect(summary).toMatch(/### Awaiting CI\n\n.*Add Hoe/)
    expect(summary).not.toContain('does not end in')
  })

  test('a dry run tells what it would do, and sends no write', async () => {
    const github = await mixedQueue()
    const { requests, summary } = await triage(github, { post: false })
    expect(requests.filter((request) => request.isWrite)).toEqual([])
    expect(summary).toMatch(/### Actions that a real pass would take[^]*requested changes/)
    expect(documentOf(github, github.pulls[0]).folder).toBe('action-required')
  })

  test('a contributor’s text stays text', async () => {
    const github = await githubForTest()
    const title = '@everyone <img src=x> ##[error]x\n::stop-commands::x'
    const pull = submit(github, { title, changes: { '@admins <b>.sh': 'echo\n' } })
    const { printed, summary } = await triage(github)
    for (const markdown of [summary, pull.reviews[0].body, documentOf(github, pull).text])
      expect(markdown).not.toMatch(/@everyone|@admins|(?<!\\)<(?:img|b)\b/)
    expect(printed).not.toMatch(/##\[|^::/m)
  })

  test('one pull request that cannot be read does not keep the others waiting', async () => {
    const github = await githubForTest()
    const [broken, sound] = [submit(github, { checks: red() }), submit(github, { checks: red() })]
    github.intercept = ({ body }) =>
      body?.variables?.number === broken.number ? { status: 404, body: { message: 'Not Found' } } : undefined
    const { error } = await triage(github, { mayFail: true })
    expect(error.message).toMatch(/^Could not read pull request 1 /)
    expect([broken.labels, sound.labels]).toEqual([[], ['needs-info']])
  })
})

describe('documents', () => {
  test('hold the verdict, the items and the ledger, and a gated one is a stub', async () => {
    const github = await githubForTest()
    const judged = submit(github, { changes: withoutPeriod(), checks: [] })
    const gated = submit(github, { changes: compliant('Hoe'), checks: red() })
    await triage(github)
    const { folder, text } = documentOf(github, judged)
    expect(folder).toBe('no-action')
    for (const part of [
      '**rework**',
      'Confidence: high',
      judged.head,
      entryLine('Sprinkler'),
      'there is no CI',
      'Off: ',
    ])
      expect(text).toContain(part)
    expect(documentOf(github, gated).text).toMatch(/unit-tests[^]*The change itself was not checked\.\n$/)
  })

  test('move with the verdict and go with the pull request, while other files stay', async () => {
    const github = await githubForTest()
    const pull = submit(github, { changes: withoutPeriod() })
    const folder = join(reportDirOf(github), 'action-required')
    mkdirSync(folder, { recursive: true })
    writeFileSync(join(folder, 'notes.md'), 'Mine.')
    await triage(github)
    github.pushTo(pull, adding(entryLine('Sprinkler')))
    await triage(github)
    expect(documentOf(github, pull).folder).toBe('action-required')
    Object.assign(pull, { state: 'closed', closedAt: daysAgo(0) })
    await triage(github)
    expect(readdirSync(folder)).toEqual(['notes.md'])
  })

  test('a folder that cannot be written stops the pass before it posts', async () => {
    const github = await githubForTest()
    submit(github)
    writeFileSync(reportDirOf(github), 'A file.')
    const { error, writes } = await triage(github, { mayFail: true })
    expect(error.message).toMatch(/documents could not be written.*Set `report-dir`/)
    expect(writes).toEqual([])
  })
})
