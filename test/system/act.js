// Runs the command in docs/action.md against the local GitHub. `.ci/run` starts it with no network but loopback.
import { deepEqual, equal } from 'node:assert/strict'
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, mkdirSync, readFileSync } from 'node:fs'
import { networkInterfaces } from 'node:os'
import { join } from 'node:path'
import { startGitHub } from '../support/local-github.js'
import { environmentFor } from '../support/run-bundle.js'
import { entryLine, insertAfter, sampleList } from '../support/sample-list.js'

// At start-up, act opens a socket to a public resolver.
deepEqual(Object.keys(networkInterfaces()), ['lo'], 'Run this inside `unshare -n`, as .ci/run does.')

const [, documented] = /## Running it with `act`[^]*?```sh\n([^]*?)\n```/.exec(
  readFileSync('docs/action.md', 'utf8'),
)
const github = await startGitHub()
const changes = { 'README.md': insertAfter(sampleList, '[Dewpoint]', entryLine('Dripline')) }
github.openPull({ number: 12, body: 'I use it.', changes })

const clone = join(github.directory, 'list')
for (const path of ['action.yml', 'dist', 'examples'])
  cpSync(path, join(github.directory, 'listkeeper', path), { recursive: true })
mkdirSync(clone)
execFileSync('git', ['clone', '--quiet', github.gitDir, clone])

async function act(...more) {
  const env = environmentFor(github)
  const local = Object.entries(env).flatMap(([name, value]) =>
    ['PATH', 'HOME'].includes(name) ? [] : ['--env', `${name}=${value}`],
  )
  const loopback = ['--cache-server-addr', '127.0.0.1', '--artifact-server-addr', '127.0.0.1']
  const child = spawn('sh', ['-ec', `${documented} "$@"`, 'sh', ...local, ...loopback, ...more], {
    cwd: clone,
    env: { PATH: env.PATH, HOME: env.HOME, GITHUB_TOKEN: github.token },
    stdio: ['ignore', 'inherit', 'inherit'],
  })
  const [code] = await once(child, 'close')
  equal(code, 0, 'act failed')
  return github.writes.map((write) => write.kind)
}

try {
  deepEqual(await act(), [])
  deepEqual(await act('--var', 'MERGE=true'), ['merge', 'comment'])
  console.log('act ran the action: a dry run, then a merge.')
} finally {
  await github.close()
}
