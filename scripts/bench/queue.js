// What a long queue costs of the token's hourly budget, counted as GitHub counts. The local GitHub enforces it.
import { copyFileSync, rmSync } from 'node:fs'
import { tickEvent } from '../../test/support/events.js'
import { cacheFileOf, listWithQueue, pushEntry, runStep } from '../../test/support/long-queue.js'
import { spentOn } from '../../test/support/rate-limit.js'
import { entryLine } from '../../test/support/sample-list.js'

const HOUR = { rest: 1000, graphql: 1000 }
const MOST_CACHED_READS = 100
/** Smaller numbers make a quick trial. */
const [QUEUE = 1000, ORDINARY_QUEUE = 200, TICKS = 40] = process.argv.slice(2).map(Number)

/** As in a real queue, each project has an owner of its own. */
const lineOf = (name) => entryLine(name, { url: `https://github.com/${name}-team/${name}` })

/** Of each twenty: faults of every kind, CI in every state, titles that say nothing, and a file beside the list. */
const mixed = (at, name) => ({
  line: at % 4 === 1 ? lineOf(name).slice(0, -1) : lineOf(name),
  ...(at % 10 === 2 && { line: entryLine(name, { url: `https://github.com/mossworks/dewpoint` }) }),
  ...(at % 20 === 3 && { files: { 'notes.txt': name } }),
  ...(at % 5 === 0 && { title: 'Update README.md' }),
  checks: [{ conclusion: at % 20 === 6 ? 'failure' : 'success', awaitingApproval: at % 4 === 0 }],
})

/** `work` says whether it got through. */
async function measure(github, name, work, mostReads = Infinity) {
  Object.assign(github, { budget: HOUR, requests: [] })
  const isThrough = await work()
  const { rest, graphql } = spentOn(github.requests)
  const reads = github.requests.filter((request) => !request.isWrite).length
  const isWithin = rest <= HOUR.rest && graphql <= HOUR.graphql && reads <= mostReads
  const outcome = isThrough ? (isWithin ? 'yes' : 'OVER BUDGET') : 'NO'
  console.log(`| ${[name, reads, rest, graphql, outcome].join(' | ')} |`)
  if (outcome !== 'yes') process.exitCode = 1
}

async function longQueue() {
  const github = await listWithQueue(QUEUE, mixed)
  for (const [name, inputs] of [
    ['Sweep', { mode: 'merge' }],
    ['Triage, as a dry run,', { mode: 'triage', 'dry-run': true }],
  ]) {
    const pass = async () => (await runStep(github, inputs)).pulls.length === QUEUE
    rmSync(cacheFileOf(github), { force: true })
    await measure(github, `${name} of ${QUEUE}, cold`, pass)
    pushEntry(github, `Corm${inputs.mode}`)
    await measure(github, `${name} of ${QUEUE}, cached, on a new tip`, pass, MOST_CACHED_READS)
  }
  await github.close()
}

/** At its dearest: every tick has a run to itself, with both steps of `init`'s workflow and the last sweep's cache. */
async function morning() {
  const github = await listWithQueue(ORDINARY_QUEUE, (at, name) => ({
    author: `${name}-dev`,
    line: lineOf(name),
    ...(at % 5 === 0 && { title: 'Update README.md' }),
    labels: ['recommend-triage'],
    checks: [{}],
  }))
  const run = async (event) => {
    for (const mode of ['merge', 'triage']) await runStep(github, { mode }, event)
  }
  await run()
  const saved = `${cacheFileOf(github)}.saved`
  copyFileSync(cacheFileOf(github), saved)
  const [dashboard] = github.issues
  await measure(github, `${TICKS} ticks on a queue of ${ORDINARY_QUEUE}`, async () => {
    for (let ticks = 0; ticks < TICKS; ticks++) {
      copyFileSync(saved, cacheFileOf(github))
      await run(tickEvent(dashboard, ticks % 4 === 3 ? 'Decline #' : 'Merge #'))
    }
    return github.pulls.filter((pull) => pull.state !== 'open').length === TICKS
  })
  await github.close()
}

console.log('| Queue | Reads | REST requests | GraphQL points | Got through |\n|---|---|---|---|---|')
await longQueue()
await morning()
