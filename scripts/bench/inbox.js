// How soon the inbox shows its first cards, and how fast a key is painted. It needs Chromium.
import { setTimeout as sleep } from 'node:timers/promises'
import { launchBrowser, openPage } from '../../test/support/browser.js'
import { startInbox } from '../../test/support/inbox.js'
import { startGitHub } from '../../test/support/local-github.js'
import { spentOn } from '../../test/support/rate-limit.js'
import { flood } from '../demo/inbox/flood.js'

const [OPEN = 1000, PRESSES = 40] = process.argv.slice(2).map(Number)
const MOST_ROUND_TRIPS = 5
/** No request for this long, and the inbox is taken to be waiting for its answers. */
const QUIET_MS = 1500

/** Answers are held back and let go together, so each release is one round trip, however slow the machine. */
async function countTrips(github) {
  const [held, trips] = [[], { sofar: 0, first: undefined, final: undefined }]
  github.intercept = () => new Promise((release) => held.push(release))
  const starting = startInbox(github)
  const note = ({ pulls, failure }) => {
    const cards = pulls.filter(({ card }) => card?.changes[0]?.project)
    if (cards.length > 0) trips.first ??= trips.sofar
    if (failure || cards.some(({ isProvisional }) => !isProvisional)) trips.final ??= trips.sofar
    return trips.final
  }
  void starting.then((inbox) => inbox.until(note))
  const releaseAll = () => held.splice(0).forEach((release) => release())
  while (!trips.final) {
    const asked = github.requests.length
    await sleep(QUIET_MS)
    if (trips.final || held.length === 0 || github.requests.length > asked) continue
    trips.sofar++
    releaseAll()
  }
  github.intercept = undefined
  releaseAll()
  return { inbox: await starting, trips }
}

/** From the key's own timestamp until the frame after it has been drawn. */
function timeKeys() {
  globalThis.paints = []
  const { requestAnimationFrame, paints } = globalThis
  const painted = (since) => setTimeout(() => paints.push(performance.now() - since))
  globalThis.addEventListener(
    'keydown',
    ({ timeStamp }) => requestAnimationFrame(() => painted(timeStamp)),
    true,
  )
}

/** The page's own processor time, which a busy machine changes little. */
async function busyMs(devtools) {
  const { metrics } = await devtools.send('Performance.getMetrics')
  return 1000 * metrics.find(({ name }) => name === 'TaskDuration').value
}

async function paintOf(page, devtools, keys) {
  const before = await busyMs(devtools)
  for (let at = 0; at < PRESSES; at++) {
    await page.keyboard.press(keys[at % keys.length])
    await sleep(120)
  }
  const times = (await page.evaluate(() => globalThis.paints.splice(0))).sort((a, b) => a - b)
  const shares = [0.5, 0.95].map((share) => times[Math.floor(share * (times.length - 1))])
  return [...shares, ((await busyMs(devtools)) - before) / PRESSES].map(Math.round).join(' | ')
}

const github = await startGitHub()
flood(github, OPEN)
// As on a real list, the branches start from an older version of it.
github.push({ 'README.md': `${github.read('README.md')}\n## License\n\nCC0.\n` })
const { inbox, trips } = await countTrips(github)
const browser = await launchBrowser()
try {
  const { pulls, failure } = await inbox.judged()
  const { rest, graphql } = spentOn(github.requests)
  console.log(
    `Of ${OPEN} open, the first cards took ${trips.first} round trips, and their final verdicts ${trips.final}.`,
  )
  console.log(
    `${pulls.length} judged, cold: ${rest} REST requests and ${graphql} GraphQL points. ${failure ?? ''}`,
  )
  if (!(trips.first <= MOST_ROUND_TRIPS) || pulls.length !== OPEN) process.exitCode = 1

  const page = await openPage(browser, `${inbox.address}?group=ready`)
  await page.evaluate(timeKeys)
  const devtools = await page.context().newCDPSession(page)
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' })
  console.log(
    '\n| Key to paint, in ms | Median | 95th percentile | Processor time a key |\n|---|---|---|---|',
  )
  for (const [name, keys] of [
    ['Next card', ['j']],
    ['Accept', ['a']],
    ['Another group', ['1', '3']],
    ['Sort', ['s']],
    ['Search', ['/', 'v', 'a', 'Backspace', 'Backspace', 'Escape']],
  ])
    console.log(`| ${name} | ${await paintOf(page, devtools, keys)} |`)
} finally {
  await Promise.all([browser.close(), inbox.stop()])
  await github.close()
}
