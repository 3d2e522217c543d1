// Time, requests and peak memory of an audit, from the bundle's start to its report. Run it on an idle machine.
import { startGitHub } from '../../test/support/local-github.js'
import { runAction } from '../../test/support/run-bundle.js'
import { entryLine } from '../../test/support/sample-list.js'
import { serves } from '../../test/support/web/sites.js'

const LATENCY_MS = 100
const MOST = { megabytes: 400, requestsFor2000: 45, growth: 10 }
const REPORT_PEAK = `--import ${new URL('../report-peak-memory.js', import.meta.url)}`

/** One certificate serves them all, or making them would be most of what is timed. */
const SITE = Object.assign(serves('<title>A project</title>'), { certificate: { name: '*.example.com' } })

const repository = (n) => `https://github.com/seedlings/tool${n}`
const site = (n) => `https://tool${n}.example.com/`

/** In the mixed list, three in four are repositories, and a fifth of the rest are pages of one site. */
const LINKS = {
  mixed: (n) => (n % 4 ? repository(n) : n % 20 ? site(n) : `https://index.example.com/package/${n}`),
  repositories: repository,
  sites: site,
}

async function measure(links, entries) {
  const urls = Array.from({ length: entries }, (_, n) => LINKS[links](n))
  const lines = urls.map((url, n) => entryLine(`Tool ${n}`, { url }))
  const github = await startGitHub({ files: { 'README.md': `# Tools\n\n## All\n\n${lines.join('\n')}\n` } })
  const archived = urls.filter((url, n) => n % 200 === 1 && url === repository(n))
  for (const url of archived) github.projects.set(new URL(url).pathname.slice(1), { archived: true })
  github.sites = { get: () => SITE }
  async function once() {
    github.requests.length = github.visits.length = github.issues.length = 0
    const options = { inputs: { mode: 'audit' }, env: { NODE_OPTIONS: REPORT_PEAK } }
    const { ms, log, report } = await runAction(github, options)
    if (report?.links !== entries || report.findings.length !== archived.length)
      throw new Error(`The audit did not find just the archived repositories:\n${log.slice(-2000)}`)
    const megabytes = /^peak (\d+)/m.exec(log)[1] / 1024
    return { ms, megabytes, requests: github.requests.length, visits: github.visits.length }
  }
  try {
    // The first run warms the local GitHub.
    if (entries === 2000) await once()
    github.latencyMs = LATENCY_MS
    return await once()
  } finally {
    await github.close()
  }
}

function miss(sentence) {
  console.error(sentence)
  process.exitCode = 1
}

console.log(
  '\n| Audit of | Entries | Time | API requests | Pages asked | Peak memory |\n|---|---|---|---|---|---|',
)
for (const links of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(LINKS)) {
  const times = []
  for (const entries of [2000, 20_000]) {
    const { ms, requests, visits, megabytes } = await measure(links, entries)
    const [amount, pages] = [entries, visits].map((figure) => figure.toLocaleString('en'))
    const cells = [
      links,
      amount,
      `${(ms / 1000).toFixed(1)} s`,
      requests,
      pages,
      `${megabytes.toFixed(0)} MB`,
    ]
    console.log(`| ${cells.join(' | ')} |`)
    times.push(ms)
    if (megabytes > MOST.megabytes) miss(`Peak memory went over ${MOST.megabytes} MB.`)
    if (entries === 2000 && requests > MOST.requestsFor2000)
      miss(`It took over ${MOST.requestsFor2000} requests.`)
  }
  if (times[1] > MOST.growth * times[0]) miss('Ten times the entries took over ten times as long.')
}
