import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { githubForTest } from '../../../support/github-for-tests.js'
import { runCliOnTerminal } from '../../../support/pty.js'
import { sampleList } from '../../../support/sample-list.js'
import { scratchFolder } from '../../../support/scratch-clone.js'

const [POLICY, WORKFLOW] = ['.github/listkeeper.yml', '.github/workflows/listkeeper.yml']

test('on a terminal it asks before it overwrites, and keeps what is refused', async () => {
  const { path } = scratchFolder({ 'README.md': sampleList, [POLICY]: '# Mine.\n', [WORKFLOW]: '# Mine.\n' })
  const read = (name) => readFileSync(join(path, name), 'utf8')
  const dialogue = [
    [`${POLICY} exists`, 'y\n'],
    [`${WORKFLOW} exists`, '\n'],
  ]
  expect((await runCliOnTerminal(await githubForTest(), ['init', path], dialogue)).code).toBe(0)
  expect([read(POLICY), read(WORKFLOW)]).toEqual([expect.stringContaining('alphabetical'), '# Mine.\n'])
})
