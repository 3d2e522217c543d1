// A maintainer's no outlasts the pull request that it was said to.
import { expect, test } from 'vitest'
import { runAction } from '../../support/run-bundle.js'
import { entryLine, sampleList } from '../../support/sample-list.js'
import { propose, scenario } from '../../support/scenario.js'

const DEWPOINT = /^.*\[Dewpoint\]\(https:\/\/github\.com\/(.*?)\).*\n/m
const REMOVED = sampleList.replace(DEWPOINT, '')

async function holdsOf(github, pull) {
  const { report } = await runAction(github, { pull, inputs: { 'dry-run': 'true' } })
  const parts = report.pulls[0].ledger.flatMap((row) => row.parts)
  return parts.flatMap(({ status, code }) => (status === 'fail' || status === 'unknown' ? code : []))
}

test.each([
  ['removes it', REMOVED, ['removalRefused']],
  ['rewords it', sampleList.replace(DEWPOINT, (line) => line.replace(/\.\n/, ', too.\n')), []],
  ['removes another', sampleList.replace(/^.*\[Hosepipe\].*\n/m, ''), []],
])('a dead entry’s removal, after a pull request that %s was turned down', async (_name, refused, holds) => {
  const { github } = await scenario({ policy: 'changes: { removals: 1 }' })
  github.projects.set(DEWPOINT.exec(sampleList)[1], { archived: true })
  github.openPull({ changes: { 'README.md': refused }, state: 'closed' })
  const pull = github.openPull({ body: 'It is archived.', changes: { 'README.md': REMOVED } })
  expect(await holdsOf(github, pull)).toEqual(holds)
})

test.each([
  ['force-pushed', [{ type: 'HeadRefForcePushed', createdAt: new Date() }], ['mayBeSwapped']],
  ['left as it was', [], []],
])('an entry, after its author withdrew another under a hold label: %s', async (_name, events, holds) => {
  const { github, pull } = await scenario()
  const withdrawn = { state: 'closed', closedBy: pull.author, labels: ['do-not-merge'], events }
  propose(github, entryLine('Dropper'), '[Dewpoint]', withdrawn)
  expect(await holdsOf(github, pull)).toEqual(holds)
})
