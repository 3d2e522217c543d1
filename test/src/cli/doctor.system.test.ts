import { join } from 'node:path'
import { expect, test } from 'vitest'
import { githubForTest } from '../../support/github-for-tests.js'
import { runCli } from '../../support/run-bundle.js'
import { sampleList } from '../../support/sample-list.js'
import { scratchFolder, scratchRepository } from '../../support/scratch-clone.js'
import { codesOf, liveFiles } from '../jobs/doctor/set-ups.js'

const NO_TOKEN = { GITHUB_TOKEN: '' }

test.each([
  [[], 'mend placeholder', 1],
  [['--action', 'me/keeper@v2'], 'remind dry-run', 0],
])(
  'finds nothing but OWNER to mend in what `init` writes with %j, with no token',
  async (args, first, exit) => {
    const github = await githubForTest()
    const { path } = scratchRepository({ 'README.md': sampleList })
    await runCli(github, ['init', path, ...args])

    const { code, stdout } = await runCli(github, ['doctor', '--json'], {
      cwd: join(path, '.github'),
      env: NO_TOKEN,
    })

    const { schema, findings } = JSON.parse(stdout)
    expect([code, schema, codesOf(findings)[0], codesOf(findings).at(-1)]).toEqual([
      exit,
      1,
      first,
      'unseen offline',
    ])
    expect(findings.filter((finding) => finding.code === 'dry-run')).toHaveLength(3)
    expect(github.requests).toEqual([])
  },
)

test('with --repo reads the default branch, gives each finding its remedy, and exits 1', async () => {
  const github = await githubForTest({ files: await liveFiles() })
  Object.assign(github.settings, { squashAllowed: false, withheld: ['administration'] })

  const { code, stdout } = await runCli(github, ['doctor', '--repo', github.name])

  expect(code).toBe(1)
  expect(stdout).toMatch(
    /^To mend:\n {2}- Squash merging .*\n {4}Allow it under Settings.*\n\nNot checked:\n/,
  )
  expect(stdout).toMatch(/\n1 thing to mend\.\n$/)
})

test('a workflow’s text is no command in the log', async () => {
  const files = await liveFiles('', (_workflow, job) => (job.steps[1].with.mode = 'x\n::error::y'))
  const { stdout } = await runCli(await githubForTest(), ['doctor', scratchFolder(files).path], {
    env: NO_TOKEN,
  })
  expect(stdout).toContain('`mode: x ::error::y`')
})

test.each([
  [['nowhere'], NO_TOKEN, 'is not a folder'],
  [['--repo', 'example/awesome-list'], NO_TOKEN, 'There is no token'],
  [['--config', 'absent.yml'], NO_TOKEN, 'cannot be read'],
  [[], { GITHUB_TOKEN: 'wrong' }, 'does not accept the token'],
])('exits 2 for %j', async (args, env, words) => {
  expect(await runCli(await githubForTest(), ['doctor', ...args], { env })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(words),
  })
})
