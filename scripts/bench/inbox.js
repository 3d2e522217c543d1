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
async function firstCards(github) {
  const held = []
  github.intercept = () => new Promise((release) => held.push(() => release()))
  let [trips, hasCards] = [0, false]
  const starting = startInbox(github)
  void starting.then((inbox) => inbox.until(({ pulls }) => (hasCards = pulls.some(({ card }) => card))))
  for (let seen = 0; !hasCards;) {
    await sleep(QUIET_MS)
    if (hasCards || held.length === 0 || seen !== (seen = github.requests.length)) continue
    trips++
    for (const release of held.splice(0)) release()
  }
  github.intercept = undefined
  for (const release of held) release()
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

async function paintOf(page, keys) {
  for (let at = 0; at < PRESSES; at++) {
    await page.keyboard.press(keys[at % keys.length])
    await sleep(120)
  }
  const times = (await page.evaluate(() => globalThis.paints.splice(0))).sort((a, b) => a - b)
  return [0.5, 0.95].map((share) => times[Math.floor(share * (times.length - 1))].toFixed(0)).join(' | ')
}

const github = await startGitHub()
flood(github, OPEN)
const { inbox, trips } = await firstCards(github)
const browser = await launchBrowser()
try {
  const { pulls, failure } = await inbox.judged()
  const { rest, graphql } = spentOn(github.requests)
  console.log(`First cards of ${OPEN}: ${trips} round trips.`)
  console.log(
    `${pulls.length} judged, cold: ${rest} REST requests and ${graphql} GraphQL points. ${failure ?? ''}`,
  )
  if (trips > MOST_ROUND_TRIPS || pulls.length !== OPEN) process.exitCode = 1

  const page = await openPage(browser, `${inbox.address}?group=ready`)
  await page.evaluate(timeKeys)
  console.log('\n| Key to paint, in ms | Median | 95th percentile |\n|---|---|---|')
  for (const [name, keys] of [
    ['Next card', ['j']],
    ['Accept', ['a']],
    ['Another group', ['1', '3']],
    ['Sort', ['s']],
    ['Search', ['/', 'v', 'a', 'Backspace', 'Backspace', 'Escape']],
  ])
    console.log(`| ${name} | ${await paintOf(page, keys)} |`)
} finally {
  await Promise.all([browser.close(), inbox.stop()])
  await github.close()
}
