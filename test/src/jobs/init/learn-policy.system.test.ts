import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { init } from '../../../../src/jobs/init/init.js'
import { githubForTest } from '../../../support/github-for-tests.js'
import { runAction, runCli } from '../../../support/run-bundle.js'
import { entryLine, insertAfter, sampleList } from '../../../support/sample-list.js'
import { scratchClone, scratchFolder } from '../../../support/scratch-clone.js'
import { linesOf, linkAt, listOf } from './made-up-lists.js'

const [POLICY, WORKFLOW] = ['.github/listkeeper.yml', '.github/workflows/listkeeper.yml']

async function setUp(files = {}) {
  const github = await githubForTest()
  const { path } = scratchFolder({ 'README.md': sampleList, ...files })
  return {
    path,
    run: (...args) => runCli(github, ['init', ...args], { cwd: path }),
    read: (name) => readFileSync(join(path, name), 'utf8'),
    listing: () => readdirSync(path, { recursive: true }).sort(),
  }
}

const stepOf = (workflow) => parse(workflow).jobs.listkeeper.steps[1]

test('writes a policy, and a workflow that merges nothing yet', async () => {
  const { run, read } = await setUp()
  const { code, stdout } = await run()
  expect(code).toBe(0)
  expect(stdout).toMatch(/accepts 9 of 9 \(100%\) entries in README\.md[^]*Replace OWNER/)
  expect(parse(read(POLICY)).rules.order).toEqual({ by: 'alphabetical' })
  expect(stepOf(read(WORKFLOW)).with).toMatchObject({ 'dry-run': true })
})

test('ends with what the policy would have done, and one command', async () => {
  const github = await githubForTest()
  const adding = (line) => ({ 'README.md': insertAfter(sampleList, '[Dewpoint]', line) })
  const lines = [entryLine('Eaves'), entryLine('Flume'), `${entryLine('Gutter')} <b>New</b>`]
  for (const line of lines) github.openPull({ changes: adding(line) })
  github.push(adding(lines[0]), 'Add Eaves (#1)')
  const { path, git } = scratchClone(github.gitDir)
  const run = async () => (await runCli(github, ['init', '--force'], { cwd: path })).stdout
  expect(await run()).toMatch(
    /has not been tried.*\n\nNext: git fetch .* && listkeeper backtest \. --offline\n$/,
  )
  git('fetch', 'origin', '+refs/pull/*/head:refs/pull/*/head')
  expect(await run()).toMatch(
    /1 of 1 .* were taken\n +1 of 2 .* were not taken.*\n\nNext: listkeeper doctor \.\n$/,
  )
})

test('--action names the action, and must look like one', async () => {
  const { run, read, listing } = await setUp()
  expect(await run('--action', 'me/keeper')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('owner/repo@ref'),
  })
  expect(listing()).toEqual(['README.md'])
  expect((await run('--action', 'me/keeper@v2')).stdout).not.toContain('OWNER')
  expect(stepOf(read(WORKFLOW)).uses).toBe('me/keeper@v2')
})

test('--print prints the policy alone, and writes nothing', async () => {
  const { run, read, listing } = await setUp()
  const { stdout, stderr } = await run('--print')
  expect(listing()).toEqual(['README.md'])
  expect(stderr).toContain('accepts 9 of 9')
  expect(JSON.parse((await run('--json')).stdout)).toMatchObject({ entries: 9, accepted: 9, policy: stdout })
  expect(read(POLICY)).toBe(stdout)
})

test.each([POLICY, WORKFLOW].flatMap((path) => [path, path.replace('.yml', '.yaml')]))(
  'overwrites %s only with --force',
  async (path) => {
    const { run, read, listing } = await setUp({ [path]: '# Mine\n' })
    const before = listing()
    expect(await run()).toMatchObject({ code: 2, stderr: expect.stringContaining(`${path} exists already`) })
    expect([listing(), read(path)]).toEqual([before, '# Mine\n'])
    expect((await run('--force')).code).toBe(0)
    expect(read(path)).toContain('Listkeeper')
    expect(listing().filter((name) => name.includes('listkeeper'))).toHaveLength(2)
  },
)

test('keeps a file whose replacement is declined', async () => {
  const { path, read } = await setUp({ [POLICY]: '# Mine\n' })
  const { files } = await init(path, { consent: async () => false })
  expect(files).toEqual([
    { path: POLICY, written: false },
    { path: WORKFLOW, written: true },
  ])
  expect(read(POLICY)).toBe('# Mine\n')
})

test('writes neither file if one cannot be written', async () => {
  const { run, listing } = await setUp({ '.github/workflows': 'A file, where a folder should be.' })
  expect(await run()).toMatchObject({ code: 2, stderr: expect.stringContaining('cannot be written') })
  expect(listing()).toEqual(['.github', '.github/workflows', 'README.md'])
})

test('under the learnt policy, the action merges the list’s style and holds another', async () => {
  const lineAt = (at) => `* **${linkAt(at)}**: Grows things`
  const list = listOf({ Tools: linesOf(12, lineAt) })
  const { policy } = await init(scratchFolder({ 'README.md': list }).path, { print: true })
  const unattended = policy
    .replace('approval: required', 'approval: optional')
    .replace('repair: true', 'repair: false')
  const github = await githubForTest({ files: { 'README.md': list, [POLICY]: unattended } })
  const verdictOn = async (line) => {
    const changes = { 'README.md': insertAfter(github.read('README.md'), linkAt(3), line) }
    return (await runAction(github, { pull: github.openPull({ changes, body: 'A tool.' }) })).outputs.verdict
  }
  expect(await verdictOn(lineAt(50))).toBe('merge')
  expect(await verdictOn(`* ${linkAt(51)} - Grows things.`)).toBe('rework')
})
