import { expect, test } from 'vitest'
import { doctor } from '../../../src/jobs/doctor/diagnose.js'
import { githubForTest } from '../../support/github-for-tests.js'
import { runCli } from '../../support/run-bundle.js'
import { entryLine, insertAfter, sampleList } from '../../support/sample-list.js'
import { scratchFolder } from '../../support/scratch-clone.js'

const withPolicy = (policy) => ({ 'README.md': sampleList, '.github/listkeeper.yml': policy })
const changes = { 'README.md': insertAfter(sampleList, '[Dewpoint]', entryLine('Gutter')) }

test('a run warns of a section that fits no heading', async () => {
  const github = await githubForTest({
    files: withPolicy('sections: { Watering: { rules: { order: on } } }'),
  })
  github.openPull({ changes })
  expect((await runCli(github, ['check', '1'])).stderr).toContain('“Watering” fits no heading')
})

test('a backtest goes by the headings of today', async () => {
  const policy = 'sections: { Paid: { needs-person: true }, Watering: {} }'
  const github = await githubForTest({ files: withPolicy(policy) })
  github.openPull({ changes })
  github.push({ 'README.md': `${sampleList}\n## Paid\n` })
  const { stdout } = await runCli(github, ['backtest', github.gitDir, '--offline', '--json'])
  expect(JSON.parse(stdout).pulls).toMatchObject([{ verdict: 'merge' }])
  expect(stdout).toContain('“Watering” fits no heading')
})

test('so does `doctor`, where a section that needs a person is a thing to mend', async () => {
  const directory = scratchFolder(withPolicy('sections: { Paid: { needs-person: true } }')).path
  expect(await doctor({ directory, connection: 'token' })).toContainEqual(
    expect.objectContaining({ level: 'mend', code: 'noSuchHeading' }),
  )
})
