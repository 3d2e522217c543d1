// A small backlog on the local GitHub, and an inbox on it that ends with the test.
import { onTestFinished } from 'vitest'
import { githubForTest } from '../../support/github-for-tests.js'
import { startInbox } from '../../support/inbox.js'
import { entryLine, insertAfter, sampleList } from '../../support/sample-list.js'

const POLICY = `rules: { order: on, format: { max-description-length: 200 } }
merge: { approval: optional, repair: true, decline-reasons: { too-new: Please come back later. } }
`

export const adding = (anchor: string, line: string) => ({
  'README.md': insertAfter(sampleList, anchor, line),
})

/** 1 and 2 are ready, 3 needs an eye, 4 waits for its author, and 5 is listed already. */
export async function backlog(files: object = { '.github/listkeeper.yml': POLICY }) {
  const github = await githubForTest({ files: { 'README.md': sampleList, ...files } })
  github.viewer = 'maintainer'
  github.projects.set('seedlings/dripline', { stars: 12 })
  for (const [name, anchor, options] of [
    ['Dripline', '[Dewpoint]'],
    ['Seedbank', '[Rotate]'],
    ['Slugwatch', '[Mudmeter]', { url: 'https://slugwatch.example.com/' }],
    ['Gauge', '[Frostbell]', { description: `${'Very '.repeat(80)}long.` }],
    ['Mister', '[Hosepipe]', { url: 'https://github.com/loamlabs/trickle' }],
  ])
    github.openPull({
      title: `Add ${name}`,
      body: 'I use it.',
      changes: adding(anchor, entryLine(name, options)),
    })
  return github
}

export async function inboxForTest(github, args = [], options = {}) {
  const inbox = await startInbox(github, args, options)
  onTestFinished(() => inbox.stop('SIGKILL'))
  return inbox
}

export const writesTo = (github, number: number) => github.writes.filter((write) => write.number === number)
