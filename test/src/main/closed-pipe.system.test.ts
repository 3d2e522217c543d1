import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { text } from 'node:stream/consumers'
import { expect, test } from 'vitest'
import { listToAudit, THREE } from '../../support/audit.js'
import { BUNDLE, environmentFor } from '../../support/run-bundle.js'
import { scratchFolder } from '../../support/scratch-clone.js'

test('a reader that leaves early changes neither the exit code nor what is said', async () => {
  const github = await listToAudit({ projects: { hoe: { archived: true } } })
  const { path } = scratchFolder({ 'README.md': THREE })
  const env = { ...environmentFor(github), GITHUB_TOKEN: github.token }
  const child = spawn(process.execPath, [BUNDLE, 'audit', path], { env })
  child.stdout.destroy()
  expect(await Promise.all([text(child.stderr), once(child, 'close')])).toEqual(['', [1, null]])
})
