import { expect, test } from 'vitest'
import { machine } from '../../../support/maintainer.js'
import { runCliOnTerminal } from '../../../support/pty.js'
import { submit } from '../../../support/triage.js'

test('a fork’s code runs after a yes, and not after Enter', async () => {
  const { github, clone, env, note } = await machine({
    checks: ['echo $LISTKEEPER_PR_NUMBER >> "$NOTES/ran"'],
  })
  submit(github)
  const answering = (keys) =>
    runCliOnTerminal(github, ['triage', '--verify', '--post'], [['no sandbox?', keys]], {
      cwd: clone.path,
      env,
    })
  await answering('\r')
  expect(note('ran')).toBeUndefined()
  await answering('y\r')
  expect(note('ran')).toBe('1\n')
})
