import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { listOf, listToAudit, THREE } from '../../support/audit.js'
import { runCliOnTerminal } from '../../support/pty.js'
import { entryLine } from '../../support/sample-list.js'
import { scratchFolder } from '../../support/scratch-clone.js'

test('Ctrl-C does not wait for GitHub', async () => {
  const [github, folder] = [await listToAudit(), scratchFolder({ 'README.md': THREE })]
  github.intercept = ({ body }) => (body.query.includes('issues(') ? new Promise(() => {}) : undefined)
  const { code, screen } = await runCliOnTerminal(github, ['audit'], [['3 of 3', '\x03']], {
    cwd: folder.path,
  })
  expect([code, screen]).toEqual([130, expect.stringContaining('Checked 3 links')])
  expect(screen).not.toContain('could not be read')
})

test('a terminal gets a progress bar, and Ctrl-C prints what there is and fixes nothing', async () => {
  const github = await listToAudit({
    projects: { hoe: { renamedTo: 'growers/hoe' } },
    sites: { 'slow.example.com': () => {} },
  })
  const list = listOf(entryLine('Hoe'), entryLine('Slow', { url: 'https://slow.example.com/' }))
  const folder = scratchFolder({ 'README.md': list })
  const { code, screen } = await runCliOnTerminal(github, ['audit', '--fix'], [['░ 1 of 2', '\x03']], {
    cwd: folder.path,
  })
  expect(screen).toMatch(/README\.md:5 {2}Hoe.*was renamed[^]*Checked 1 link in 2 entries[^]*was interrupted/)
  expect([code, readFileSync(join(folder.path, 'README.md'), 'utf8')]).toEqual([130, list])
})
