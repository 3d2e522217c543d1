// Real Chromium, for the inbox's tests, its benchmark and its picture.
import { chromium } from 'playwright-core'

export const launchBrowser = () =>
  chromium.launch({ executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium' })

/** `problems` gathers what the page logs as an error, and each request to another host. */
export async function openPage(browser, address, options = {}) {
  const page = await browser.newPage({ viewport: { width: 1360, height: 860 }, ...options })
  const problems = []
  page.on('pageerror', (error) => problems.push(error.message))
  page.on('console', (message) => message.type() === 'error' && problems.push(message.text()))
  page.on('request', (request) => {
    if (new URL(request.url()).origin !== new URL(address).origin) problems.push(`asked for ${request.url()}`)
  })
  await page.goto(address)
  await page.getByRole('navigation').waitFor()
  return Object.assign(page, { problems })
}
