import { describe, expect, test } from 'vitest'
import { githubForTest } from '../../../support/github-for-tests.js'
import { daysAgo } from '../../../support/model/time.js'
import { entryLine, sampleList } from '../../../support/sample-list.js'
import { compliant, green, red, running, submit, triage, withoutPeriod } from '../../../support/triage.js'

const states = (pull) => pull.reviews.map((review) => review.state)

describe('posts', () => {
  test('one post holds every item with the corrected line, in its frame', async () => {
    const github = await githubForTest()
    const pull = submit(github, { changes: withoutPeriod(), body: '' })
    const { writes } = await triage(github)
    const [{ body, comments }, ...others] = writes.filter((write) => write.kind === 'review')
    expect([comments.length, others]).toEqual([1, []])
    expect(body).toMatch(/^> \*Thanks.*\*\n\n<!-- listkeeper v1 mode=triage verdict=rework /)
    expect(body).toContain('the pull request’s description is empty')
    expect(body).toContain(`\`\`\`markdown\n${entryLine('Sprinkler')}\n\`\`\``)
    expect(body.endsWith(`Reviewed at commit ${pull.head}.`)).toBe(true)
  })

  test('a merge gets just its label, which is created once and replaces the other verdicts', async () => {
    const github = await githubForTest()
    const pull = submit(github, { labels: ['Needs-Info', 'plants', 'recommend-close'] })
    submit(github, { changes: compliant('Rake', '[Almanac]') })
    const { kinds } = await triage(github)
    expect([pull.labels, pull.reviews]).toEqual([['plants', 'recommend-merge'], []])
    expect(kinds.filter((kind) => kind === 'create-label')).toHaveLength(1)
  })

  test('a push that mends nothing, or a run of CI in between, is not answered again', async () => {
    const github = await githubForTest()
    const pull = submit(github, { changes: withoutPeriod() })
    await triage(github)
    github.pushTo(pull, {})
    pull.checks = running()
    await triage(github)
    expect([pull.labels, states(pull)]).toEqual([[], ['CHANGES_REQUESTED']])
    pull.checks = green()
    await triage(github)
    expect([pull.labels, states(pull)]).toEqual([['needs-info'], ['CHANGES_REQUESTED']])
  })

  test('a day that passes and a line that moves are no news', async () => {
    const github = await githubForTest()
    github.projects.set('seedlings/sprinkler', { pushedAt: daysAgo(400) })
    submit(github)
    submit(github, {
      changes: { 'README.md': sampleList.replace('## Sensors\n\n', `$&${entryLine('Rotate')}\n`) },
    })
    submit(github, {
      changes: { 'README.md': sampleList.replace('## Planning\n\n', `$&${entryLine('Hoe')}\nHello\n`) },
    })
    await triage(github)
    github.projects.set('seedlings/sprinkler', { pushedAt: daysAgo(401) })
    github.push({ 'README.md': sampleList.replace('## Contents', 'Welcome.\n\n$&') })
    expect((await triage(github)).writes).toEqual([])
  })

  test('new items replace the old request, and a fault that returns is said again', async () => {
    const github = await githubForTest()
    const pull = submit(github, { checks: red(), body: '' })
    await triage(github)
    pull.checks = green()
    await triage(github)
    expect(states(pull)).toEqual(['DISMISSED', 'CHANGES_REQUESTED'])
    pull.body = 'I use it daily.'
    await triage(github)
    expect([pull.labels, states(pull)]).toEqual([['recommend-merge'], ['DISMISSED', 'DISMISSED']])
    pull.body = ''
    await triage(github)
    expect(states(pull)).toEqual(['DISMISSED', 'DISMISSED', 'CHANGES_REQUESTED'])
  })

  test('a changed policy changes the verdict on the same commit', async () => {
    const github = await githubForTest()
    const pull = submit(github, { body: '' })
    await triage(github)
    await triage(github, { policy: { rules: { description: 'off' } } })
    expect(pull.labels).toEqual(['recommend-merge'])
  })

  test('a request that a maintainer dismissed is not made again', async () => {
    const github = await githubForTest()
    const pull = submit(github, { body: '' })
    await triage(github)
    pull.reviews[0].state = 'DISMISSED'
    expect((await triage(github)).writes).toEqual([])
  })

  test('a contributor’s copy of the whole post counts for nothing', async () => {
    const github = await githubForTest()
    const pull = submit(github, { body: '' })
    await triage(github)
    pull.reviews[0].author = 'contributor'
    expect((await triage(github)).kinds).toEqual(['review'])
  })

  test('max-posts holds the rest for the next pass, and authors with items come first', async () => {
    const github = await githubForTest()
    submit(github, { labels: ['do-not-merge'] })
    for (const name of ['Rake', 'Hoe']) submit(github, { changes: withoutPeriod(name) })
    const policy = { triage: { 'max-posts': 2 } }
    const posted = ({ writes }) =>
      writes.filter((write) => write.kind === 'review').map((write) => write.number)
    const first = await triage(github, { policy })
    expect(posted(first)).toEqual([2, 3])
    expect(first.printed).toContain('1 post must wait for the next pass')
    expect(posted(await triage(github, { policy }))).toEqual([1])
  })

  test('nothing is written about a commit that was replaced during the pass', async () => {
    const github = await githubForTest()
    const pull = submit(github)
    github.intercept = ({ operation }) =>
      void (operation === 'Outline' && github.pushTo(pull, withoutPeriod()))
    const { writes, printed } = await triage(github)
    expect(writes).toEqual([])
    expect(printed).toContain('Pull request 1 changed during the pass')
  })
})

describe('two passes at once', () => {
  test('on one machine they post once', async () => {
    const github = await githubForTest()
    const pull = submit(github, { body: '' })
    await Promise.all([triage(github), triage(github, { reportDir: `${github.directory}/other` })])
    expect(states(pull)).toEqual(['CHANGES_REQUESTED'])
  })

  test('on two machines, the later post gives way', async () => {
    const github = await githubForTest()
    const pull = submit(github, { body: '' })
    // The other machine's post arrives just before ours.
    github.intercept = ({ path, body }) => {
      if (path.endsWith('/reviews'))
        pull.reviews.push({
          author: github.viewer,
          state: 'CHANGES_REQUESTED',
          body: body.body,
          submittedAt: daysAgo(1),
        })
    }
    await triage(github)
    expect(states(pull)).toEqual(['CHANGES_REQUESTED', 'DISMISSED'])
    expect(pull.reviews[1].body).toMatch(/Two passes ran at once[^<]*$/)
    expect((await triage(github)).writes).toEqual([])
  })
})

describe('with a person’s token', () => {
  test('our own request does not hold the pull request, but one in their own words does', async () => {
    const github = await githubForTest()
    github.viewer = 'maintainer'
    const ours = submit(github, { body: '' })
    const theirs = submit(github, { body: '', changes: compliant('Rake', '[Almanac]') })
    theirs.reviews.push({
      author: 'maintainer',
      state: 'CHANGES_REQUESTED',
      body: 'Too new.',
      submittedAt: daysAgo(1),
    })
    await triage(github)
    ours.body = theirs.body = 'I use it daily.'
    expect((await triage(github)).verdicts).toEqual(['merge', 'human'])
    expect([states(ours), states(theirs)]).toEqual([
      ['DISMISSED'],
      ['CHANGES_REQUESTED', 'DISMISSED', 'COMMENTED'],
    ])
  })

  test('their own pull request gets a comment, which a later one takes back', async () => {
    const github = await githubForTest()
    github.viewer = 'maintainer'
    const pull = submit(github, { author: 'maintainer', body: '' })
    await triage(github)
    pull.body = 'I use it daily.'
    await triage(github)
    expect(states(pull)).toEqual(['COMMENTED', 'COMMENTED'])
    expect(pull.reviews[1].body).toContain('Nothing is left to change')
    expect((await triage(github)).writes).toEqual([])
  })
})

describe('permissions', () => {
  test('a pass needs no write access to contents or issues', async () => {
    const github = await githubForTest()
    github.settings.withheld = ['contents:write', 'issues']
    const pull = submit(github, { body: '' })
    await triage(github)
    expect(pull.labels).toEqual(['needs-info'])
  })

  test('a dry run works with a token that may not read permissions', async () => {
    const github = await githubForTest()
    submit(github, { author: 'maintainer', fork: false })
    github.intercept = ({ path }) =>
      path.endsWith('/permission') ? { status: 403, body: { message: 'Must have push access' } } : undefined
    expect((await triage(github, { post: false })).pulls).toMatchObject([
      { role: 'community', verdict: 'merge' },
    ])
  })

  test('a token that cannot post is told which permission it lacks', async () => {
    const github = await githubForTest()
    github.settings.withheld = ['pull-requests:write']
    submit(github, { body: '' })
    await expect(triage(github)).rejects.toThrow('Give it `pull-requests: write`')
  })

  test('a label that may not be created is put on all the same, or else the error names the permission', async () => {
    const github = await githubForTest()
    const pull = submit(github, { body: '' })
    const refusing =
      (pattern) =>
      ({ method, path }) =>
        method === 'POST' && pattern.test(path)
          ? { status: 403, body: { message: 'Resource not accessible by integration' } }
          : undefined
    github.intercept = refusing(/\/labels$/)
    await expect(triage(github)).rejects.toThrow('`issues: write`')
    github.intercept = refusing(/(?<!\d)\/labels$/)
    await triage(github)
    expect([pull.labels, pull.reviews.length]).toEqual([['needs-info'], 1])
  })

  test('a dismissal that protection refuses is left to the maintainer', async () => {
    const github = await githubForTest()
    const pull = submit(github, { checks: red() })
    await triage(github)
    pull.checks = green()
    github.intercept = ({ path }) =>
      path.endsWith('/dismissals') ? { status: 403, body: { message: 'Restricted' } } : undefined
    expect((await triage(github)).printed).toContain(
      'Dismiss the outdated request for changes on pull request 1',
    )
    expect(pull.labels).toEqual(['recommend-merge'])
  })
})

describe('a pass that is cut off', () => {
  const policy = { triage: { 'spin-offs': true } }
  const WRITES = ['issue', 'labels', 'review', 'create-label', 'labels', 'dismiss']

  /** The next pass has one write of each kind to make. */
  async function aboutToChange() {
    const github = await githubForTest()
    const pull = submit(github, { checks: red(), changes: { 'build.sh': '# TODO: cache the index\n' } })
    await triage(github, { policy })
    pull.checks = green()
    return { github, pull, start: github.writes.length }
  }

  function expectEachWriteOnce({ github, pull, start }) {
    expect(github.writes.slice(start).map((write) => write.kind)).toEqual(WRITES)
    expect([pull.labels, states(pull)]).toEqual([['recommend-triage'], ['DISMISSED', 'COMMENTED']])
    expect(pull.reviews[1].body).toContain(`#${github.issues[0].number}`)
  }

  const cuts = WRITES.flatMap((kind, at) => ['before', 'after'].map((when) => ({ kind, at, when })))

  test.each(cuts)('$when write $at ($kind) is finished by the next', async ({ at, when }) => {
    const trial = await aboutToChange()
    const { github } = trial
    let writes = 0
    // A refused token ends a run at once, as a killed process would.
    github.intercept = ({ isWrite }, serve) => {
      if (isWrite && writes++ === at && when === 'after') serve()
      return writes > at ? { status: 401, body: { message: 'Bad credentials' } } : undefined
    }
    await expect(triage(github, { policy })).rejects.toThrow('Bad credentials')
    github.intercept = undefined
    await triage(github, { policy })
    expectEachWriteOnce(trial)
  })

  test('a write whose reply is lost is not made twice', async () => {
    const trial = await aboutToChange()
    trial.github.intercept = ({ isWrite }, serve) => (isWrite && serve() ? { drop: true } : undefined)
    await triage(trial.github, { policy })
    expectEachWriteOnce(trial)
  })
})
