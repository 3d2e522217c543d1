import { chmodSync, readFileSync, statSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { auditFolder } from '../../../src/jobs/audit/in-folder.js'
import { age, auditInProcess, found, listOf, listToAudit, THREE } from '../../support/audit.js'
import { listenOnLoopback } from '../../support/loopback.js'
import { runCli } from '../../support/run-bundle.js'
import { entryLine } from '../../support/sample-list.js'
import { scratchClone, scratchFolder } from '../../support/scratch-clone.js'
import { answers } from '../../support/web/sites.js'

const GONE = entryLine('Gone', { url: 'https://gone.example.com/' })
const sites = { 'gone.example.com': answers(404) }
const read = (folder, path) => readFileSync(join(folder.path, path), 'utf8')

test('a plain folder needs no set-up: 0 when it is sound, 1 with findings as file:line', async () => {
  const github = await listToAudit()
  const { path } = scratchFolder({ 'readme.md': THREE })
  const run = (args, cwd) => runCli(github, ['audit', ...args], { cwd, env: { GITHUB_REPOSITORY: '' } })
  expect(await run([], path)).toEqual({
    code: 0,
    stderr: '',
    stdout: 'Checked 3 links in 3 entries. Nothing to act on.\n',
  })

  github.projects.set('seedlings/rake', { renamedTo: 'growers/rake' })
  const { code, stdout } = await run([path])
  expect(code).toBe(1)
  expect(stdout).toContain(
    `${path}/readme.md:6  Rake  https://github.com/seedlings/rake was renamed, and is now https://github.com/growers/rake`,
  )
  expect(stdout).toContain('Run again with --fix to mend 1 entry.')
  expect(github.writes).toEqual([])
})

test('without a token it checks the sites, and says what it skipped', async () => {
  const github = await listToAudit({ sites })
  const { path } = scratchFolder({ 'README.md': `${THREE}${GONE}\n` })
  const { code, stdout } = await runCli(github, ['audit', path, '--json'], { env: { GITHUB_TOKEN: '' } })
  const report = JSON.parse(stdout)
  expect([code, found(report), report.links, github.requests]).toEqual([1, ['failing Gone'], 1, []])
  expect(report.notes).toEqual([expect.stringMatching(/^Skipped 3 GitHub repositories.*GITHUB_TOKEN/)])
})

test('--fix mends the list and its translation, by the dates of the repository’s issue', async () => {
  const github = await listToAudit({ projects: { hoe: null } })
  await auditInProcess(github)
  age(github.issues[0], 7)
  const [crlf, rest] = [
    (text) => text.replaceAll('\n', '\r\n'),
    listOf(entryLine('Rake'), entryLine('Spade')),
  ]
  const folder = scratchFolder({
    'README.md': crlf(THREE),
    'fr.md': THREE,
    '.github/listkeeper.yml': 'translations: [fr.md]',
  })
  chmodSync(join(folder.path, 'fr.md'), 0o600)
  const { code, stdout } = await runCli(github, ['audit', '--fix'], { cwd: folder.path })
  expect([code, read(folder, 'README.md'), read(folder, 'fr.md')]).toEqual([0, crlf(rest), rest])
  expect(statSync(join(folder.path, 'fr.md')).mode & 0o777).toBe(0o600)
  expect(stdout).toMatch(/Mended 1 entry:\n {2}removed +Hoe/)
})

test('--fix removes a link that has just begun to fail only with --grace-days 0', async () => {
  const github = await listToAudit({ projects: { hoe: null } })
  const folder = scratchFolder({ 'README.md': THREE })
  const first = await runCli(github, ['audit', '--fix'], { cwd: folder.path })
  expect([first.code, read(folder, 'README.md'), first.stdout]).toEqual([
    1,
    THREE,
    expect.stringContaining('--grace-days 0'),
  ])
  await runCli(github, ['audit', '--fix', '--grace-days', '0'], { cwd: folder.path })
  expect(read(folder, 'README.md')).not.toContain('Hoe')
})

test('--html writes one page with the health of each section, in which a name stays text', async () => {
  const github = await listToAudit({ projects: { bad: { archived: true } } })
  const list = `${THREE}\n## Sheds\n\n${entryLine('Bad \\<img src=x\\>', { url: 'https://github.com/seedlings/bad' })}\n`
  const folder = scratchFolder({ 'README.md': list })
  await runCli(github, ['audit', '--html', 'health.html'], { cwd: folder.path })
  const page = read(folder, 'health.html')
  expect(page).toMatch(/3 of 4 \(75%\)[^]*<span>Sheds<[^]*1 of 1[^]*<span>All<[^]*0 of 3[^]*Bad &#60;img/)
  expect(page).not.toMatch(/<img|<link|<script src/)
})

test('the page calls no entry sound that was not checked', async () => {
  const [github, folder] = [await listToAudit(), scratchFolder({ 'README.md': THREE })]
  await runCli(github, ['audit', '--html', 'health.html'], { cwd: folder.path, env: { GITHUB_TOKEN: '' } })
  expect(read(folder, 'health.html')).toMatch(/0 of 3 \(0%\)[^]*3 not checked/)
})

test('a bare clone is read at its default branch, and cannot be fixed', async () => {
  const github = await listToAudit({ projects: { hoe: { archived: true } } })
  const { path } = scratchClone(github.gitDir, '--bare')
  expect((await runCli(github, ['audit', path])).stdout).toMatch(/^ {2}README\.md:5 {2}Hoe/m)
  expect(await runCli(github, ['audit', path, '--fix'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('bare clone'),
  })
})

test.each([
  ['the list as the page to write', ['--html', 'README.md'], {}, /names the page to write/],
  ['a flag as the page to write', ['--html', '--fix'], {}, /names the page to write/],
  ['no such folder', ['nowhere'], {}, /nowhere is not a folder/],
  ['a wrong token', [], { GITHUB_TOKEN: 'wrong' }, /does not accept the token/],
  ['days that are no number', ['--grace-days', 'soon'], {}, /whole number/],
])('%s exits with 2', async (_name, args, env, message) => {
  const { path: cwd } = scratchFolder({ 'README.md': THREE })
  const { code, stderr } = await runCli(await listToAudit(), ['audit', ...args], { cwd, env })
  expect([code, stderr]).toEqual([2, expect.stringMatching(message)])
})

test('an audit that GitHub does not answer says so, and exits with 2', async () => {
  const [github, folder] = [await listToAudit(), scratchFolder({ 'README.md': THREE })]
  github.intercept = () => ({ status: 502, body: {} })
  expect(await runCli(github, ['audit'], { cwd: folder.path })).toMatchObject({
    code: 2,
    stdout: expect.stringMatching(/Checked 0 links[^]*3 of 3 repositories could not be looked up/),
  })
})

test('so does one whose proxy lets nothing through', async () => {
  const [github, folder] = [await listToAudit(), scratchFolder({ 'README.md': listOf(GONE) })]
  const proxy = await listenOnLoopback(createServer((socket) => socket.destroy()))
  onTestFinished(proxy.close)
  const env = { https_proxy: proxy.url }
  expect(await runCli(github, ['audit'], { cwd: folder.path, env })).toMatchObject({
    code: 2,
    stdout: expect.stringContaining('No site was reached through the proxy'),
  })
})

test('an audit that is stopped before it asks anything is interrupted, and no error', async () => {
  const { path } = scratchFolder({ 'README.md': listOf(GONE) })
  const { audit } = await auditFolder(path, { signal: AbortSignal.abort() })
  expect(audit).toMatchObject({ links: 0, notes: [expect.stringContaining('was interrupted')] })
})
