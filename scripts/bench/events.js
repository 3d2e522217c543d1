// What one event costs on a long queue, with both steps of init's workflow and the cache that its last sweep saved.
import { copyFileSync } from 'node:fs'
import { cacheFileOf, fillQueue, listWithQueue, runStep } from '../../test/support/long-queue.js'
import { spentOn } from '../../test/support/rate-limit.js'

const MOST = { rest: 15, graphql: 20 }
const SIZES = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [100, 1000]

const describe = (at) => ({
  ...(at % 5 === 0 && { title: 'Update README.md' }),
  labels: ['recommend-triage'],
  checks: [{}],
})
const sender = { login: 'maintainer', type: 'User' }

function tick(github, box) {
  const [dashboard] = github.issues
  const from = dashboard.body
  const body = from.replace(new RegExp(`\\[ \\](?= ${box} #)`), '[x]')
  Object.assign(dashboard, { body, editor: sender.login })
  const issue = { number: dashboard.number, body }
  return { event: 'issues', payload: { action: 'edited', issue, changes: { body: { from } }, sender } }
}

const EVENTS = {
  'A new pull request': (github) => ({ pull: fillQueue(github, 1, () => ({ checks: [{}] }))[0] }),
  'A tick on Merge': (github) => tick(github, 'Merge'),
  'A tick on Decline': (github) => tick(github, 'Decline'),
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
