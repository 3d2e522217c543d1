// Installs the package outside the checkout, in each way that users can, and runs its commands.
import { deepEqual, equal, match } from 'node:assert/strict'
import { execFile } from 'node:child_process'
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import { startInbox } from '../support/inbox.js'
import { startGitHub } from '../support/local-github.js'
import { environmentFor } from '../support/run-bundle.js'
import { entryLine, insertAfter, sampleList } from '../support/sample-list.js'

const run = promisify(execFile)
const scratch = mkdtempSync(join(tmpdir(), 'listkeeper-install-'))

async function tryInstalled(name, source) {
  const prefix = join(scratch, name)
  await run('npm', ['install', '--global', '--prefix', prefix, source], { cwd: scratch })
  const github = await startGitHub({
    files: { 'README.md': sampleList, '.github/listkeeper.yml': 'extends: strict\n' },
  })
  const cwd = join(prefix, 'list')
  const env = { ...environmentFor(github), GITHUB_TOKEN: github.token }
  const listkeeper = (...args) => run(join(prefix, 'bin', 'listkeeper'), args, { cwd, env })
  try {
    mkdirSync(cwd)
    writeFileSync(join(cwd, 'README.md'), sampleList)
    await listkeeper('init')
    match(readFileSync(join(cwd, '.github/listkeeper.yml'), 'utf8'), /alphabetical/)
    match(readFileSync(join(cwd, '.github/workflows/listkeeper.yml'), 'utf8'), /dry-run/)

    const changes = { 'README.md': insertAfter(sampleList, '[Dewpoint]', entryLine('Dripline')) }
    github.openPull({ body: 'I use it.', changes })
    const inbox = await startInbox(github, [], { command: [join(prefix, 'bin', 'listkeeper')] })
    try {
      equal((await inbox.judged()).pulls[0].card.heading, 'Add Dripline')
      match(await (await fetch(inbox.address)).text(), /src="inbox\.js"/)
      equal((await fetch(`${inbox.address}inbox.js`)).status, 200)
    } finally {
      await inbox.stop()
    }

    const { pulls } = JSON.parse((await listkeeper('check', '1', '--merge', '--json')).stdout)
    equal(pulls[0].ledger.find((row) => row.id === 'wording').status, 'pass', 'the preset was not applied')
    deepEqual(
      github.writes.map((write) => write.kind),
      ['merge', 'comment'],
    )
    console.log(`Installed from ${name}: init, inbox and check --merge work.`)
  } finally {
    await github.close()
  }
}

try {
  const [{ filename }] = JSON.parse(
    (await run('npm', ['pack', '--json', '--pack-destination', scratch])).stdout,
  )
  await tryInstalled('a tarball', join(scratch, filename))
  await tryInstalled('a git URL', `git+${pathToFileURL(process.cwd())}`)
} finally {
  rmSync(scratch, { recursive: true, force: true })
}
