import { expect, test } from 'vitest'
import { githubForTest } from '../../../support/github-for-tests.js'
import { sampleList } from '../../../support/sample-list.js'
import { compliant, red, submit, triage } from '../../../support/triage.js'

const policy = { triage: { 'spin-offs': true } }
const leaving = (...todos) => ({
  changes: { 'build.sh': todos.map((todo) => `make # TODO: ${todo}\n`).join('') },
})
const titles = (github) => github.issues.map((issue) => issue.title)

test('none is filed unless the policy asks, or in a dry run', async () => {
  const github = await githubForTest()
  submit(github, leaving('cache the index'))
  await triage(github)
  const { summary } = await triage(github, { policy, post: false })
  expect(github.issues).toEqual([])
  expect(summary).toMatch(/Issues that a real pass would file\n\n- TODO.*cache the index/)
})

test('an issue has the disclaimer, a link back and the labels that exist, and the post names it', async () => {
  const github = await githubForTest()
  github.labels = ['needs-triage', 'type: bug', 'Type: Chore']
  const pull = submit(github, leaving('ask @octocat about #7'))
  const { summary } = await triage(github, { policy })
  expect(github.issues).toMatchObject([
    {
      title: 'TODO: ask @ octocat about # 7 (build.sh)',
      labels: ['needs-triage', 'Type: Chore'],
      body: expect.stringMatching(/line 1 of build\.sh[^]*\/pull\/1\)/),
    },
  ])
  expect(github.issues[0].body).not.toContain('@octocat')
  expect(pull.reviews[0].body).toContain('this pull request: #2.')
  expect(summary).toContain('### Issues filed\n\n- #2 ')
})

test('a check that is red on the base is filed once for all pull requests, and not again once closed', async () => {
  const github = await githubForTest()
  github.checks = red()
  const pulls = ['Rake', 'Hoe'].map((name) => submit(github, { checks: red(), changes: compliant(name) }))
  await triage(github, { policy })
  expect(github.issues).toMatchObject([{ title: '“unit-tests” fails on main', labels: [] }])
  for (const pull of pulls) expect(pull.reviews[0].body).toContain('#3')
  github.issues[0].state = 'closed'
  expect((await triage(github, { policy })).writes).toEqual([])
})

test('an open issue that says the same is named instead', async () => {
  const github = await githubForTest()
  github.checks = red()
  const pull = submit(github, { checks: red(), ...leaving('cache the index') })
  github.issues.push({ title: 'Unit tests are failing on main' }, { title: 'Cache the search index' })
  await triage(github, { policy })
  expect(github.issues).toHaveLength(2)
  expect(pull.reviews[0].body).toContain('#2, #3')
})

test('the cap leaves the rest to the next pass, which adds them to the same post', async () => {
  const github = await githubForTest()
  const pull = submit(github, leaving('cache the index', 'drop old flags'))
  const capped = { triage: { ...policy.triage, 'max-spin-offs': 1 } }
  await triage(github, { policy: capped })
  expect(github.issues).toHaveLength(1)
  expect((await triage(github, { policy: capped })).kinds).toEqual(['issue', 'edit-review'])
  expect(pull.reviews[0].body).toContain('#2, #3')
})

test('a TODO that was there, or that is no comment, is not filed', async () => {
  const github = await githubForTest({
    files: { 'README.md': sampleList, 'a.js': '// TODO: split this up\nrun()\n' },
  })
  submit(github, {
    changes: { 'a.js': 'run()\nshow("TODO list")\n  // TODO: split this up\n/* FIXME leaks a handle */\n' },
  })
  await triage(github, { policy })
  expect(titles(github)).toEqual(['FIXME leaks a handle (a.js)'])
})

test('a repository without issues still gets its verdicts', async () => {
  const github = await githubForTest()
  github.settings.issuesEnabled = false
  const pull = submit(github, leaving('cache the index'))
  expect((await triage(github, { policy })).printed).toContain('has issues turned off')
  expect(pull.labels).toEqual(['recommend-triage'])
})
