// A pull request that touches 1,000 entries of a list of 10,000, on a tip that has moved.
import { startGitHub } from '../../test/support/local-github.js'
import { runAction } from '../../test/support/run-bundle.js'
import { entryLine, growList, insertAfter } from '../../test/support/sample-list.js'

const [ENTRIES, EACH_KIND, RUNS] = [10_000, 250, 3]
const MOST = { ms: 2000, megabytes: 300 }
const REPORT_PEAK = `--import ${new URL('../report-peak-memory.js', import.meta.url)}`

const CHANGES = Object.entries({
  relink: (line) => line.replace('/seedlings/', '/saplings/'),
  edit: (line) => line.replace('Helps', 'Lets'),
  remove: () => [],
  add: (line, at) => [line, entryLine(`Sprout ${at}`)],
})

/** Every ninth entry, and each kind in turn. */
function changed(list) {
  let made = 0
  const lines = list.split('\n').flatMap((line, at) => {
    if (at % 9 > 0 || !line.includes('[Weed ') || made === EACH_KIND * CHANGES.length) return line
    const [, change] = CHANGES[made++ % CHANGES.length]
    return change(line, at)
  })
  return lines.join('\n')
}

async function measure(github, pull) {
  const how = { pull, inputs: { 'dry-run': 'true' }, env: { NODE_OPTIONS: REPORT_PEAK } }
  const { ms, log, report } = await runAction(github, how)
  const { changes = [] } = report?.pulls[0] ?? {}
  if (CHANGES.some(([kind]) => changes.filter((change) => change.kind === kind).length !== EACH_KIND))
    throw new Error(`It was not read as ${EACH_KIND} changes of each kind:\n${log}`)
  return { ms, cpuMs: Number(/^cpu (\d+)/m.exec(log)[1]), megabytes: /^peak (\d+)/m.exec(log)[1] / 1024 }
}

const list = growList(ENTRIES).replaceAll(
  'grow.',
  'grow, with notes on soil, light and water for each season.',
)
const github = await startGitHub({ files: { 'README.md': list } })
try {
  const pull = github.openPull({ changes: { 'README.md': changed(list) }, body: 'Spring cleaning.' })
  github.push({ 'README.md': insertAfter(list, '[Dewpoint]', entryLine('Dripline')) })
  // The first run warms the local GitHub.
  await measure(github, pull)
  const samples = []
  while (samples.length < RUNS) samples.push(await measure(github, pull))
  const { ms, cpuMs } = samples.toSorted((a, b) => a.ms - b.ms)[RUNS >> 1]
  const megabytes = Math.max(...samples.map((sample) => sample.megabytes))
  console.log('| Entries | Changes | Time | CPU time | Peak memory |\n|---|---|---|---|---|')
  const sizes = [ENTRIES, EACH_KIND * CHANGES.length].map((amount) => amount.toLocaleString('en'))
  console.log(`| ${sizes.join(' | ')} | ${ms.toFixed(0)} ms | ${cpuMs} ms | ${megabytes.toFixed(0)} MB |`)
  if (ms >= MOST.ms || megabytes >= MOST.megabytes) {
    console.error(`It must be read in under ${MOST.ms} ms and ${MOST.megabytes} MB.`)
    process.exitCode = 1
  }
} finally {
  await github.close()
}
