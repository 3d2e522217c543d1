// GitLab and Codeberg.
import { describe, expect, test } from 'vitest'
import { daysBetween } from '../../../../rules/model/days.js'
import { CodebergProjects } from '../../../../src/facts/projects/codeberg/projects.js'
import { GitLabProjects } from '../../../../src/facts/projects/gitlab/projects.js'
import { runAction } from '../../../support/run-bundle.js'
import { entryLine } from '../../../support/sample-list.js'
import { listWith, scenario } from '../../../support/scenario.js'
import { codeberg, gitlab } from '../../../support/web/forges.js'
import { answers, inTurn } from '../../../support/web/sites.js'
import { webForTest } from '../../../support/web/web-for-tests.js'

async function hostOn(Host, site) {
  await webForTest({ 'forge.example.com': site })
  return new Host('http://forge.example.com')
}

describe.each([
  {
    ...{ forge: 'gitlab', Host: GitLabProjects, site: gitlab, host: 'gitlab.com', path: 'a/sub/drip' },
    ...{
      file: 'README.md',
      license: 'mit',
      fork: { isForked: true, forkedFrom: { fullPath: 'b/drip' } },
      empty: { repository: { tree: null } },
    },
  },
  {
    ...{ forge: 'codeberg', Host: CodebergProjects, site: codeberg, host: 'codeberg.org', path: 'a/drip' },
    ...{ file: 'docs/README.md', license: 'NOASSERTION', empty: { empty: true } },
    fork: { fork: true, parent: { full_name: 'b/drip' } },
  },
])('$forge', ({ forge, Host, site, host, path, file, license, fork, empty }) => {
  test.each([
    [{}, { id: { forge, path }, isArchived: false, stars: 30, pushedAt: expect.any(Date), forkOf: [] }],
    [{ archived: true }, { isArchived: true }],
    [fork, { isFork: true, forkOf: [{ forge, path: 'b/drip' }] }],
    [empty, { pushedAt: undefined }],
  ])('a project with %j', async (fields, expected) => {
    expect(await (await hostOn(Host, site(fields))).project(path)).toMatchObject(expected)
  })

  test('follows a rename, and knows what is gone', async () => {
    const projects = await hostOn(Host, site())
    expect([(await projects.project('old/drip')).id.path, await projects.project('a/none')]).toEqual([
      path,
      undefined,
    ])
  })

  test('reads the files', async () => {
    const it = await hostOn(Host, site())
    const asked = [it.hasReadme(path), it.readme(path), it.license(path), it.tags(path)]
    const files = [it.hasFile(path, file), it.hasFile(path, 'go.mod')]
    expect(await Promise.all([...asked, ...files])).toEqual([
      true,
      '# Drip\n',
      license,
      ['v1.0'],
      true,
      false,
    ])
  })

  test.each([
    ['an outage', answers(503), false],
    ['a rate limit', answers(429), false],
    ['a page in place of data', answers(200, {}, '<p>Are you human?'), false],
    ['a takedown', answers(451), true],
  ])('%s is no proof of absence', async (_name, reply, lasting) => {
    await expect((await hostOn(Host, reply)).project(path)).rejects.toMatchObject({ lasting })
  })

  test('one failure is tried again', async () => {
    expect(await (await hostOn(Host, inTurn(answers(502), site()))).project(path)).toBeDefined()
  })

  test('a pull request merges, and the forge never sees the token', async () => {
    const { github, pull } = await scenario({
      policy: `rules: { activity: { forges: [${forge}] } }`,
      changes: listWith(entryLine('Drip', { url: `https://${host}/${path}` })),
    })
    github.sites.set(host, site())
    const { log } = await runAction(github, { pull })
    expect(pull.merged, log).toBe(true)
    expect(github.visits.filter(({ headers }) => headers.authorization)).toEqual([])
  })
})

test('GitLab is asked about fifty projects at once, in any letter case', async () => {
  const web = await webForTest({ 'forge.example.com': gitlab() })
  const projects = new GitLabProjects('http://forge.example.com')
  const found = await Promise.all(
    ['A/Sub/Drip', 'a/sub/drip', 'old/drip'].map((path) => projects.project(path)),
  )
  expect(found.map(({ id }) => id.path)).toEqual(Array(3).fill('a/sub/drip'))
  expect(web.visits.filter(({ method }) => method === 'POST')).toHaveLength(1)
})

test('a bot’s commit on Codeberg is no push', async () => {
  const { pushedAt } = await (await hostOn(CodebergProjects, codeberg())).project('a/drip')
  expect(daysBetween(pushedAt, new Date())).toBe(30)
})

test('a group on GitLab is not a deleted project', async () => {
  const projects = await hostOn(GitLabProjects, gitlab())
  await expect(projects.project('a/sub')).rejects.toThrow('gitlab.com/a/sub is a group, not a repository')
})
