// A maintainer's machine: a clone of the local GitHub, in which the bundle runs real commands.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, vi } from 'vitest'
import { stringify } from 'yaml'
import { githubForTest } from './github-for-tests.js'
import { claim, modelForTest } from './model-server.js'
import { BUNDLE, environmentFor } from './run-bundle.js'
import { sampleList } from './sample-list.js'
import { scratchClone, scratchFolder } from './scratch-clone.js'
import { reportDirOf, submit } from './triage.js'

const STEPS = ['setup', 'checks', 'repair', 'recommit', 'smoke']

/** A command that notes its child's id in `$NOTES/pid`, and then waits for it, deaf to SIGTERM. */
export const HANG = `trap '' TERM; sleep 600 & echo $! > "$NOTES/pid"; wait`

/** In a container, nothing may reap an orphan. It then stays a zombie, which has ended too. */
function isRunning(pid) {
  try {
    process.kill(pid, 0)
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'))
  } catch {
    return false
  }
}

export const expectEnded = (pid) => vi.waitFor(() => expect(isRunning(Number(pid))).toBe(false), 60_000)

/** Commands can leave files in `$NOTES`, and reach the remote at `$REMOTE`. No git identity is set. */
export async function machine(local, { files, policy } = {}) {
  const passEnv = Object.fromEntries(
    STEPS.map((step) => [step, ['NOTES', 'REMOTE', ...(local['pass-env']?.[step] ?? [])]]),
  )
  const github = await githubForTest({
    files: {
      'README.md': sampleList,
      'app.py': 'one\n',
      '.github/listkeeper.yml': stringify({ local: { ...local, 'pass-env': passEnv }, ...policy }),
      ...files,
    },
  })
  const clone = scratchClone(github.gitDir)
  const url = `https://github.com/${github.name}.git`
  clone.git('remote', 'set-url', 'origin', url)
  clone.git('config', `url.${github.gitDir}.insteadOf`, url)
  const notes = scratchFolder().path
  const temp = join(notes, 'temp')
  mkdirSync(temp)
  const env = { NOTES: notes, REMOTE: github.gitDir, TMPDIR: temp, GIT_CONFIG_NOSYSTEM: '1' }
  const note = (name) => (existsSync(join(notes, name)) ? readFileSync(join(notes, name), 'utf8') : undefined)

  const checkout = () => ({
    refs: clone.git('for-each-ref', 'refs/heads', 'refs/remotes', 'refs/tags', 'refs/stash'),
    status: clone.git('status', '--porcelain=2', '--branch'),
    config: clone.git('config', '--local', '--list'),
    worktrees: clone.git('worktree', 'list'),
    temporary: readdirSync(temp),
  })

  /** Every run must leave the checkout as it was, and no worktree behind. */
  function start(args, extra) {
    const before = checkout()
    const child = spawn(process.execPath, [BUNDLE, ...args, '--report-dir', reportDirOf(github)], {
      cwd: clone.path,
      env: { ...environmentFor(github), GITHUB_TOKEN: github.token, no_proxy: '127.0.0.1', ...env, ...extra },
    })
    onTestFinished(() => child.kill())
    const text = async (stream) => (await stream.setEncoding('utf8').toArray()).join('')
    const ended = Promise.all([once(child, 'close'), text(child.stdout), text(child.stderr)]).then(
      ([[code, signal], stdout, stderr]) => {
        expect(checkout()).toEqual(before)
        return { code, signal, stdout, stderr }
      },
    )
    return { child, ended }
  }

  return {
    github,
    clone,
    env,
    note,
    run: (args, extra) => start(args, extra).ended,
    /** Sends `signal` once a command has reached `HANG`. */
    async interrupt(args, signal, extra) {
      const { child, ended } = start(args, extra)
      await vi.waitFor(() => expect(note('pid')).toMatch(/^\d+\n/), 60_000)
      child.kill(signal)
      const result = await ended
      await expectEnded(note('pid'))
      return result
    },
    remote: (...args) => clone.git('--git-dir', github.gitDir, ...args),
    keptRefs: (kind) =>
      clone.git('for-each-ref', '--format=%(refname)', `refs/listkeeper/${kind}`).split('\n').filter(Boolean),
  }
}

/** A machine with one own pull request, and a model that objects to every `a_bug()`. */
export async function finishing(local = {}, { files, policy, ...fields } = {}) {
  const own = await machine(local, { files, policy })
  const model = await modelForTest({
    audit: ({ audit, prompt }) => ({
      findings: audit === 'bugs' && prompt.includes('a_bug()') ? [claim({ quote: 'a_bug()' })] : [],
    }),
  })
  const modelEnv = { LISTKEEPER_MODEL: 'scripted', LISTKEEPER_MODEL_URL: model.endpoint.url }
  const submitOwn = (more) => submit(own.github, { author: 'maintainer', fork: false, ...more })
  const pull = submitOwn({ title: 'Add two', changes: { 'app.py': 'one\ntwo\n' }, ...fields })
  return {
    ...own,
    pull,
    model,
    modelEnv,
    submitOwn,
    finish: (...args) => own.run(['finish', '--post', ...args], modelEnv),
    subjects: () => own.remote('log', '--format=%s', `main..${pull.head}`).split('\n'),
    /** A plain pass with no model, as a workflow would make it. Gives what it wrote. */
    async writesOfTriage() {
      const before = own.github.writes.length
      expect((await own.run(['triage', '--post'])).code).toBe(0)
      return own.github.writes.slice(before)
    },
  }
}

export const BUGGY = { 'app.py': 'one\na_bug()\n' }
export const MEND = `printf 'one\\nmended\\n' > app.py`
