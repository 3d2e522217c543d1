// What one event costs on a long queue, with both steps of init's workflow and the cache that its last sweep saved.
import { copyFileSync } from 'node:fs'
import { commentEvent, tickEvent } from '../../test/support/events.js'
import { cacheFileOf, fillQueue, listWithQueue, runStep } from '../../test/support/long-queue.js'
import { spentOn } from '../../test/support/rate-limit.js'
import { entryLine } from '../../test/support/sample-list.js'

const MOST = { rest: 15, graphql: 20 }
const SIZES = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [100, 1000]

/** As in a real queue, each has an author and an owner of its own. */
const describe = (at, name) => ({
  author: `${name}-dev`,
  line: entryLine(name, { url: `https://github.com/${name}-team/${name}` }),
  ...(at % 5 === 0 && { title: 'Update README.md' }),
  labels: ['recommend-triage'],
  checks: [{}],
})

/** One of the newest, which no tick has reached. */
const waiting = (github) =>
  github.pulls.findLast(({ state, labels }) => state === 'open' && labels.length > 0)
const firstCard = (github) => /\[ \] Merge (#\d+)/.exec(github.issues[0].body)[1]

const EVENTS = {
  'A tick on Merge': (github) => tickEvent(github.issues[0], 'Merge #'),
  'A tick on Decline': (github) => tickEvent(github.issues[0], 'Decline #'),
  '`/merge` on the dashboard': (github) => commentEvent(github.issues[0], `/merge ${firstCard(github)}`),
  '`/merge` with an amendment': (github) => commentEvent(waiting(github), '/merge\ndescription: Grows.'),
  '`/decline`': (github) => commentEvent(waiting(github), '/decline Not for us.'),
  'A new pull request': (github) => ({
    pull: fillQueue(github, 1, (at, name) => ({ ...describe(at, name), labels: [] }))[0],
  }),
}

console.log('| Open | Event | REST reads | GraphQL reads | Their points |\n|---|---|---|---|---|')
for (const size of SIZES) {
  const github = await listWithQueue(size, describe)
  const runWorkflow = async (event) => {
    for (const mode of ['merge', 'triage']) await runStep(github, { mode }, event)
  }
  await runWorkflow()
  // Only a sweep may save the cache, so each event starts from the sweep's.
  const saved = `${cacheFileOf(github)}.saved`
  copyFileSync(cacheFileOf(github), saved)
  for (const [name, happen] of Object.entries(EVENTS)) {
    copyFileSync(saved, cacheFileOf(github))
    github.requests = []
    await runWorkflow(happen(github))
    const reads = github.requests.filter((request) => !request.isWrite)
    const { rest, graphql } = spentOn(reads)
    console.log(`| ${[size, name, rest, reads.length - rest, graphql].join(' | ')} |`)
    if (rest <= MOST.rest && graphql <= MOST.graphql && github.requests.length > reads.length) continue
    const asked = reads.map(({ operation, path }) => operation ?? path)
    console.error(`That is over the bar, or it wrote nothing. It read:\n${asked.join('\n')}`)
    process.exitCode = 1
  }
  await github.close()
}
