// Lists kept as data: the requests for 5,000 files, the cost of one large file, and what Markdown loads.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { stringify } from 'yaml'
import { startGitHub } from '../../test/support/local-github.js'
import { runAction } from '../../test/support/run-bundle.js'
import { entryLine, insertAfter, sampleList } from '../../test/support/sample-list.js'

const MOST = { cold: 60, warm: 8, megabytes: 400, growth: 10 }
const [FILES, LARGE] = [5000, 5_000_000]
const REPORT_PEAK = `--import ${new URL('../report-peak-memory.js', import.meta.url)}`
/** A message that only that parser has. */
const PARSERS = {
  YAML: 'bad indentation of a mapping',
  JSON: 'CloseBraceExpected',
  TOML: 'Invalid TOML',
  CSV: 'CSV_QUOTE_NOT_CLOSED',
  schema: 'Unresolved $ref',
}

const tool = (at) => ({
  name: `Weed ${at}`,
  url: `https://github.com/seedlings/weed-${at}`,
  about: `Helps bed number ${at} to grow in any soil and season.`,
  kind: `kind-${at % 40}`,
})
const NEW = { ...tool(0), name: 'Dripline', url: 'https://github.com/seedlings/dripline' }
const fieldsOf = (each, write) => Object.entries(each).map(write).join('')
const WRITERS = {
  yml: (tools) =>
    `tools:\n${tools.map((each) => fieldsOf(each, ([key, value], at) => `${at ? ' ' : '-'} ${key}: ${value}\n`)).join('')}`,
  json: (tools) => `${JSON.stringify({ tools }, null, 2)}\n`,
  toml: (tools) =>
    tools.map((each) => `[[tools]]\n${fieldsOf(each, ([key, value]) => `${key} = "${value}"\n`)}`).join('\n'),
  csv: (tools) => `${[Object.keys(NEW), ...tools.map(Object.values)].join('\n')}\n`,
}

const policy = (list, entries) => ({
  '.github/listkeeper.yml': stringify({
    list,
    data: { entries, name: 'name', url: 'url', description: 'about', section: 'kind' },
  }),
})

function demand(isMet, what) {
  if (isMet) return
  console.error(what)
  process.exitCode = 1
}

async function withGitHub(files, measure) {
  const github = await startGitHub({ files })
  try {
    return await measure(github)
  } finally {
    await github.close()
  }
}

async function judged(github, pull, { inputs, env } = {}) {
  const before = github.requests.length
  const how = { pull, inputs: { 'dry-run': 'true', ...inputs }, env: { NODE_OPTIONS: REPORT_PEAK, ...env } }
  const { log, report } = await runAction(github, how)
  if (report?.pulls[0]?.verdict !== 'merge') throw new Error(`The addition would not merge:\n${log}`)
  const [cpuMs, kilobytes] = [/^cpu (\d+)/m, /^peak (\d+)/m].map((pattern) => Number(pattern.exec(log)[1]))
  return { requests: github.requests.length - before, cpuMs, megabytes: Math.round(kilobytes / 1024) }
}

const open = (github, changes) => github.openPull({ changes, body: 'I use it every week.' })

async function manyFiles() {
  const files = Array.from({ length: FILES }, (_, at) => [`tools/weed-${at}.yml`, stringify(tool(at))])
  await withGitHub({ ...policy('tools/*.yml', '.'), ...Object.fromEntries(files) }, async (github) => {
    const pull = open(github, { 'tools/dripline.yml': stringify(NEW) })
    const inputs = { 'cache-file': join(github.directory, 'cache.json') }
    const [cold, warm] = [await judged(github, pull, { inputs }), await judged(github, pull, { inputs })]
    console.log('| 5,000 files | Requests | CPU time | Peak memory |\n|---|---|---|---|')
    for (const [name, run] of Object.entries({ cold, warm })) {
      console.log(`| ${name} | ${run.requests} | ${run.cpuMs} ms | ${run.megabytes} MB |`)
      demand(run.requests <= MOST[name], `A ${name} run may take ${MOST[name]} requests.`)
    }
  })
}

/** The tip has moved, so four versions are read: the base, the head, the tip and their merge. */
function oneFile(ending, bytes) {
  const [write, path] = [WRITERS[ending], `tools.${ending}`]
  const count = Math.ceil(
    (100 * bytes) / write(Array.from({ length: 100 }, (_, at) => tool(at + 10_000))).length,
  )
  const tools = Array.from({ length: count }, (_, at) => tool(at + 10_000))
  return withGitHub(
    { ...policy(path, ending === 'csv' ? '[]' : 'tools[]'), [path]: write(tools) },
    (github) => {
      const pull = open(github, { [path]: write(tools.toSpliced(count >> 1, 0, NEW)) })
      github.push({ [path]: write([tool(1), ...tools]) })
      return judged(github, pull)
    },
  )
}

async function largeFiles() {
  console.log('\n| One file | 0.5 MB | 5 MB |\n|---|---|---|')
  for (const ending of Object.keys(WRITERS)) {
    const [usual, large] = [await oneFile(ending, LARGE / 10), await oneFile(ending, LARGE)]
    console.log(
      `| ${ending} | ${[usual, large].map((run) => `${run.cpuMs} ms of CPU, ${run.megabytes} MB`).join(' | ')} |`,
    )
    demand(large.megabytes < MOST.megabytes, `It must take under ${MOST.megabytes} MB.`)
    const growth = Math.max(large.cpuMs / usual.cpuMs, large.megabytes / usual.megabytes)
    demand(growth <= MOST.growth, 'Time and memory may grow no faster than the list.')
  }
}

/** V8's coverage names every script that a run has loaded. */
async function parsersLoaded(files, changes) {
  return withGitHub(files, async (github) => {
    const folder = join(github.directory, 'coverage')
    await judged(github, open(github, changes), { env: { NODE_V8_COVERAGE: folder } })
    const scripts = readdirSync(folder).flatMap(
      (name) => JSON.parse(readFileSync(join(folder, name), 'utf8')).result,
    )
    const texts = scripts.flatMap(({ url }) =>
      url.startsWith('file:') ? readFileSync(new URL(url), 'utf8') : [],
    )
    return Object.keys(PARSERS).filter((name) => texts.some((text) => text.includes(PARSERS[name])))
  })
}

async function lazyParsers() {
  const markdown = await parsersLoaded(
    { 'README.md': sampleList },
    { 'README.md': insertAfter(sampleList, '[Dewpoint]', entryLine('Dripline')) },
  )
  const json = await parsersLoaded(
    { ...policy('a.json', 'tools[]'), 'a.json': WRITERS.json([tool(0)]) },
    { 'a.json': WRITERS.json([tool(0), NEW]) },
  )
  console.log(
    `\nParsers for data that are loaded: ${markdown.join(', ') || 'none'} for Markdown, ${json.join(', ')} for JSON.`,
  )
  demand(markdown.length === 0 && json.join() === 'JSON', 'A list may load only its own parser.')
}

const PARTS = { manyFiles, largeFiles, lazyParsers }
for (const part of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) await PARTS[part]()
