// Makes docs/inbox.png from the demo's backlog. It needs Chromium.
import { launchBrowser, openPage } from '../test/support/browser.js'
import { startInbox } from '../test/support/inbox.js'
import { startGitHub } from '../test/support/local-github.js'
import { flood } from './demo/inbox/flood.js'

const github = await startGitHub()
flood(github, 200)
const [inbox, browser] = await Promise.all([startInbox(github), launchBrowser()])
try {
  await inbox.judged()
  const page = await openPage(browser, inbox.address, { viewport: { width: 1320, height: 740 } })
  for (const key of 'aaj') await page.keyboard.press(key)
  await page.getByRole('button', { name: 'Undo' }).waitFor({ state: 'hidden' })
  await page.screenshot({ path: 'docs/inbox.png' })
} finally {
  await Promise.all([browser.close(), inbox.stop()])
  await github.close()
}
