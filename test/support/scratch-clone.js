import { execFileSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { onTestFinished } from 'vitest'

const IDENTITY = ['-c', 'user.name=Contributor', '-c', 'user.email=contributor@example.com']
const NO_USER_CONFIG = { GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' }

/** A folder that holds `files`, and is removed when the test ends. */
export function scratchFolder(files = {}) {
  const path = mkdtempSync(join(tmpdir(), 'listkeeper-test-'))
  onTestFinished(() => rmSync(path, { recursive: true, force: true }))
  const folder = {
    path,
    write(changes) {
      for (const [name, content] of Object.entries(changes)) {
        mkdirSync(dirname(join(path, name)), { recursive: true })
        writeFileSync(join(path, name), content)
      }
    },
    git(...args) {
      const env = { PATH: process.env.PATH, ...NO_USER_CONFIG }
      return execFileSync('git', [...IDENTITY, ...args], { cwd: path, env, stdio: 'pipe' })
        .toString()
        .trim()
    },
    commit(changes, message = 'Update the list') {
      folder.write(changes)
      folder.git('add', '--all')
      folder.git('commit', '--message', message)
      return folder.git('rev-parse', 'HEAD')
    },
  }
  folder.write(files)
  return folder
}

/** A repository of its own, with `files` committed on `main`. */
export function scratchRepository(files) {
  const folder = scratchFolder()
  folder.git('init', '--initial-branch', 'main')
  folder.commit(files)
  return folder
}

/** A clone of the repository at `source`, made with `options` such as `--mirror`. */
export function scratchClone(source, ...options) {
  const folder = scratchFolder()
  folder.git('clone', ...options, `file://${source}`, '.')
  return folder
}
