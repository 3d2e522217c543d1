// A queue of pull requests that differ as those of a real list do, and a sweep or a pass over it.
import { join } from 'node:path'
import { startGitHub } from './local-github.js'
import { daysAgo } from './model/time.js'
import { runAction } from './run-bundle.js'
import { entryLine, growList, insertAfter } from './sample-list.js'

export const cacheFileOf = (github) => join(github.directory, 'cache.json')

/** Opens `size` pull requests, oldest first. `describe(n)` may give a `line` and the fields of each. */
export function fillQueue(github, size, describe = () => ({})) {
  const first = github.pulls.length
  return Array.from({ length: size }, (_, at) => {
    const name = `Seed${first + at}x`
    const { line = entryLine(name), anchor = '[Dewpoint]', files, ...fields } = describe(at, name)
    const changes = { 'README.md': insertAfter(github.read('README.md'), anchor, line), ...files }
    return github.openPull({
      title: `Add ${name}`,
      body: 'I use it.',
      createdAt: daysAgo(9),
      changes,
      ...fields,
    })
  })
}

export const withoutPeriod = (_at, name) => ({ line: entryLine(name).slice(0, -1) })

/** Somebody lists a project by hand, which moves the tip. */
export const pushEntry = (github, name) =>
  github.push({ 'README.md': insertAfter(github.read('README.md'), '[Almanac]', entryLine(name)) })

/** As `init` writes it. */
const POLICY = 'merge: { approval: required, repair: true }\ntriage: { dashboard: true }\n'

/** Each twenty branch off a tip of their own. */
export async function listWithQueue(size, describe) {
  const github = await startGitHub({
    files: { 'README.md': growList(700), '.github/listkeeper.yml': POLICY },
  })
  while (github.pulls.length < size) {
    fillQueue(github, Math.min(20, size - github.pulls.length), describe)
    pushEntry(github, `Bulb${github.pulls.length}`)
  }
  return github
}

export async function runStep(github, inputs, event) {
  const run = await runAction(github, { ...event, inputs: { 'cache-file': cacheFileOf(github), ...inputs } })
  if (run.code !== 0) throw new Error(`The step failed:\n${run.log.slice(-2000)}`)
  return run.report
}
