// Each job on a list that is kept as data, with real git underneath.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { stringify } from 'yaml'
import { doctor } from '../../../../src/jobs/doctor/diagnose.js'
import { auditInProcess, BRANCH } from '../../../support/audit.js'
import { FIELDS, tool } from '../../../support/data-lists.js'
import { githubForTest } from '../../../support/github-for-tests.js'
import { runAction, runCli } from '../../../support/run-bundle.js'
import { scratchClone, scratchFolder } from '../../../support/scratch-clone.js'
import { submit, triage } from '../../../support/triage.js'

const POLICY = { list: 'tools.json', data: { entries: '[]', ...FIELDS } }
const LISTED = [tool('Awl'), tool('Hoe')]
const [RAKE, UNFINISHED] = [tool('Rake', { about: 'Rakes.' }), tool('Rake', { about: 'Rakes' })]

const listOf = (...tools) => ({ 'tools.json': `${JSON.stringify(tools, null, 2)}\n` })
const filesWith = (policy = {}) => ({
  '.github/listkeeper.yml': stringify({ ...POLICY, ...policy }),
  ...listOf(...LISTED),
})

test('an entry that conflicts lands mended, with its comma, and the author is shown each line', async () => {
  const github = await githubForTest({ files: filesWith({ merge: { repair: true } }) })
  const pull = submit(github, { changes: listOf(...LISTED, UNFINISHED) })
  github.push(listOf(...LISTED, tool('Spade')))
  await runAction(github, { pull })
  expect(github.read('tools.json')).toBe(listOf(...LISTED, RAKE, tool('Spade'))['tools.json'])
  expect(github.writes.find(({ kind }) => kind === 'comment').body).toMatch(
    /^- +"about": "Rakes",$[^]*^\+ +"about": "Rakes\.",$/m,
  )
})

test('triage suggests the one line of the entry that is to change', async () => {
  const github = await githubForTest({ files: filesWith() })
  const pull = submit(github, { changes: listOf(...LISTED, UNFINISHED) })
  await triage(github, { policy: POLICY })
  expect(pull.reviewComments).toMatchObject([
    { line: 21, body: expect.stringContaining('```suggestion\n    "about": "Rakes.",\n```') },
  ])
})

test('the audit relinks one entry and removes the last', async () => {
  const github = await githubForTest({
    files: filesWith({ audit: { 'grace-days': 0, fix: true, remove: ['archived'] } }),
  })
  github.projects.set('seedlings/awl', { renamedTo: 'saplings/awl' })
  github.projects.set('seedlings/hoe', { archived: true })
  await auditInProcess(github)
  expect(github.read('tools.json', BRANCH)).toBe(
    listOf(tool('Awl', { url: 'https://github.com/saplings/awl' }))['tools.json'],
  )
})

test('check --local mends the working tree', async () => {
  const github = await githubForTest({ files: filesWith() })
  const clone = scratchClone(github.gitDir)
  clone.write(listOf(...LISTED, UNFINISHED))
  const { code } = await runCli(github, ['check', '--local', '--offline', '--fix'], { cwd: clone.path })
  expect([code, readFileSync(join(clone.path, 'tools.json'), 'utf8')]).toEqual([
    0,
    listOf(...LISTED, RAKE)['tools.json'],
  ])
})

test.each([
  ['data-fits-nothing', filesWith({ data: { ...POLICY.data, url: 'link' } })],
  ['broken-data', { ...filesWith(), 'tools.json': '[{]' }],
  ['no-list', filesWith({ data: undefined })],
  ['no-list', filesWith({ data: { ...POLICY.data, schema: 'gone.json' } })],
])('doctor finds %s', async (code, files) => {
  const findings = await doctor({ directory: scratchFolder(files).path, connection: 'token' })
  expect(findings.map((finding) => finding.code)).toContain(code)
})
