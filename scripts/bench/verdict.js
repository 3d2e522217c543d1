// Time, requests and peak memory of the bundle, from its start to a verdict. Run it on an idle machine.
import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { startGitHub } from '../../test/support/local-github.js'
import { daysAgo } from '../../test/support/model/time.js'
import { runAction } from '../../test/support/run-bundle.js'
import { entryLine, growList, insertAfter } from '../../test/support/sample-list.js'

const LATENCY_MS = 100
const RUNS = 5
const MOST_MEGABYTES = 300
const REPORT_PEAK = `--import ${new URL('../report-peak-memory.js', import.meta.url)}`

const CASES = [
  { entries: 700, others: 0 },
  { entries: 700, others: 120 },
  { entries: 7000, others: 0 },
  { entries: 10_000, others: 0 },
  { entries: 700, others: 1200 },
  { entries: 700, others: 1200, cached: true },
]

const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]

/** What no checker could beat: a bare start of Node, and three round trips. */
function floorMs() {
  const started = performance.now()
  spawnSync(process.execPath, ['-e', ''])
  return performance.now() - started + 3 * LATENCY_MS
}

/** Of the others, two in three are open and the rest were turned down. One in five does not say what it adds. */
async function build({ entries, others }) {
  const list = growList(entries).replaceAll(
    'grow.',
    'grow, with notes on soil, light and water for each of the seasons.',
  )
  const github = await startGitHub({ files: { 'README.md': list } })
  const propose = (name, anchor, fields) =>
    github.openPull({ changes: { 'README.md': insertAfter(list, anchor, entryLine(name)) }, ...fields })
  for (let n = 0; n < others; n++) {
    const closed = n % 3 === 0 && { state: 'closed', closedAt: daysAgo(5) }
    propose(`Seed${n}`, '[Frostbell]', {
      title: n % 5 ? `Add Seed${n}` : 'Update README.md',
      createdAt: daysAgo(9),
      ...closed,
    })
  }
  return { github, pull: propose('Dripline', '[Dewpoint]', { body: 'I use it.' }) }
}

async function measure(work) {
  const { github, pull } = await build(work)
  const inputs = { 'dry-run': 'true', 'cache-file': work.cached ? join(github.directory, 'cache.json') : '' }
  async function once() {
    github.requests.length = 0
    const { ms, log, outputs } = await runAction(github, { pull, inputs, env: { NODE_OPTIONS: REPORT_PEAK } })
    if (outputs.verdict !== 'merge') throw new Error(`The verdict is not merge:\n${log}`)
    return {
      ms,
      ratio: ms / floorMs(),
      requests: github.requests.length,
      megabytes: /^peak (\d+)/m.exec(log)[1] / 1024,
    }
  }
  try {
    // The first run warms the local GitHub, and fills the cache.
    await once()
    github.latencyMs = LATENCY_MS
    const samples = []
    while (samples.length < RUNS) samples.push(await once())
    const of = (key) => samples.map((sample) => sample[key])
    return {
      ms: median(of('ms')),
      ratio: median(of('ratio')),
      requests: median(of('requests')),
      megabytes: Math.max(...of('megabytes')),
    }
  } finally {
    await github.close()
  }
}

console.log(
  '| Entries | Other pull requests | Time | × floor | Requests | Peak memory |\n|---|---|---|---|---|---|',
)
for (const work of CASES) {
  const { ms, ratio, requests, megabytes } = await measure(work)
  const [entries, others] = [work.entries, work.others].map((amount) => amount.toLocaleString('en'))
  const cells = [
    entries,
    `${others}${work.cached ? ', cached' : ''}`,
    `${ms.toFixed(0)} ms`,
    ratio.toFixed(1),
    requests,
    `${megabytes.toFixed(0)} MB`,
  ]
  console.log(`| ${cells.join(' | ')} |`)
  if (megabytes > MOST_MEGABYTES) process.exitCode = 1
}
if (process.exitCode) console.error(`Peak memory went over ${MOST_MEGABYTES} MB.`)
