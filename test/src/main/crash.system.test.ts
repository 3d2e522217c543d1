import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { runCli } from '../../support/run-bundle.js'
import { interceptOnce, scenario } from '../../support/scenario.js'

/** Runs `fault` as soon as the program has opened a connection. */
async function crashing(fault, env) {
  const { github } = await scenario()
  const script = join(github.directory, 'fault.cjs')
  writeFileSync(script, `require('diagnostics_channel').subscribe('net.client.socket', () => { ${fault} })`)
  interceptOnce(
    github,
    () => true,
    () => new Promise(() => {}),
  )
  return runCli(github, ['check', '1'], { env: { NODE_OPTIONS: `--require ${script}`, ...env } })
}

test.each([
  [
    'Promise.reject(new RangeError("Out of memory"))',
    {},
    /^listkeeper: The run crashed \(Out of memory\).*ulimit -v.*\n$/,
  ],
  [
    'process.nextTick(() => { throw "a\\n::warning::b" })',
    {},
    /^listkeeper: The run crashed \(a ::warning::b\).*\n$/,
  ],
  ['Promise.reject(new Error("Oh"))', { GITHUB_ACTIONS: 'true' }, /^::error::The run crashed \(Oh\).*\n$/],
])('%s is one message and exit 2', async (fault, env, message) => {
  expect(await crashing(fault, env)).toEqual({ code: 2, stdout: '', stderr: expect.stringMatching(message) })
})
