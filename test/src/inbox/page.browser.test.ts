import axe from 'axe-core'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { launchBrowser, openPage } from '../../support/browser.js'
import { entryLine } from '../../support/sample-list.js'
import { adding, backlog, inboxForTest, writesTo } from './backlog.js'

let browser
beforeAll(async () => void (browser = await launchBrowser()))
afterAll(() => browser.close())

async function tabOn(address, options?) {
  const page = await openPage(browser, address, options)
  onTestFinished(() => page.close())
  return Object.assign(page, {
    async keys(...keys) {
      for (const key of keys) await page.keyboard.press(key)
    },
    shows: (text) => page.getByText(text).first().waitFor(),
    button: (name) => page.getByRole('button', { name }),
    rowsBecome: (...numbers) =>
      expect
        .poll(() => page.locator('.row').evaluateAll((rows) => rows.map(({ id }) => id)), { timeout: 20_000 })
        .toEqual(numbers.map((number) => `pull-${number}`)),
  })
}

async function opened(github, options?) {
  const inbox = await inboxForTest(github)
  await inbox.judged()
  return { inbox, page: await tabOn(inbox.address, options) }
}

test('a backlog is cleared from the keyboard alone', async () => {
  const github = await backlog()
  const { page } = await opened(github)
  expect((await page.getByRole('navigation').innerText()).replace(/\s+/g, ' ')).toContain(
    'Ready 2 Needs your eye 1 Waits for its author 1 Recommended to close 1 Decided 0',
  )
  expect(await page.locator('.excerpt li a').allInnerTexts()).toEqual([
    'Dewpoint',
    'Dripline',
    'Hosepipe',
    'Trickle',
  ])

  await page.keys('a', 'a', 'z')
  await page.rowsBecome(2, 3, 4, 5)
  await page.keys('Shift+J', 'd')
  await page.shows('Decline 2 pull requests')
  await page.keys('1', 'a')
  await page.shows('Not accepted')

  await page.keys('e', 'ControlOrMeta+a')
  await page.keyboard.type('<b>Measures</b> rain '.repeat(20))
  await page.shows('It would not land')
  await page.keys('ControlOrMeta+a')
  await page.keyboard.type('Measures rain.')
  await page.keys('Enter')
  await page.rowsBecome(5)
  await page.keys('d', 't')
  await page.keyboard.type('We have 1 already.')
  await page.keys('Enter')
  await page.shows('All decided')

  await page.keys('p')
  await page.button('Apply 5 decisions').waitFor()
  expect(github.writes).toEqual([])
  await page.keys('Enter')
  await page.shows('2 landed, 3 declined.')
  await page.keys('Enter')
  await page.shows('Inbox zero')
  expect(github.read('README.md')).toContain(entryLine('Gauge', { description: 'Measures rain.' }))
  expect(writesTo(github, 5).find(({ body }) => body).body).toContain('We have 1 already.')
  expect(page.problems).toEqual([])
})

test('the view survives a reload, and decisions a second tab and a restart', async () => {
  const github = await backlog()
  const { inbox, page } = await opened(github)
  await page.keys('/', 'd', 'r', 'i', 'Enter')
  await page.rowsBecome(1)
  await page.getByLabel('Sort').selectOption('newest')
  await page.waitForURL(/q=dri&sort=newest/)
  await page.reload()
  await page.rowsBecome(1)

  const other = await tabOn(inbox.address)
  await other.locator('#pull-1 .box').click()
  await other.locator('#pull-3').click({ modifiers: ['Shift'] })
  await other.button('Accept 3').click()
  await page.shows('Nothing matches')

  await inbox.stop()
  await other.shows('The connection to Listkeeper is lost')
  await other.keys('d', 'Enter')
  await other.shows('Not saved')
  await other.rowsBecome(4, 5)

  github.pushTo(github.pulls[0], adding('[Dewpoint]', entryLine('Dripfeed')))
  const restarted = (await opened(github)).page
  await restarted.rowsBecome(1, 4, 5)
  await restarted.shows('The author has pushed since')
  await restarted.button('Apply 2').waitFor()
})

test('a contributor’s text stays text, and none of their images is loaded', async () => {
  const github = await backlog()
  const markup = '<img src="https://img.example.com/a.png"><script>document.title = "x"</script>'
  const line = `- [Evil](javascript:void(0)) ![logo](https://img.example.com/b.png) - ${markup}`
  github.openPull({ title: markup, body: markup, changes: adding('[Dewpoint]', line) })
  const { page } = await opened(github)
  await page.keys('End')
  await page.locator('#sheet pre', { hasText: markup }).first().waitFor()
  expect(await page.locator('main :is(img, script, a:not([href^="https://"]))').count()).toBe(0)
  expect(page.problems).toEqual([])
})

test.each([
  ['light', 1360],
  ['dark', 1360],
  ['light', 380],
])('axe finds nothing wrong in any state: %s, %i pixels wide', async (colorScheme, width) => {
  const { page } = await opened(await backlog(), { colorScheme, viewport: { width, height: 800 } })
  await page.evaluate(axe.source)
  for (const [keys, landmark] of [
    [[], '.row'],
    [['j', 'j', 'Enter'], '.ledger'],
    [['e'], '.editor'],
    [['Escape', '?'], '.keys'],
    [['Escape', 'd'], '.reasons'],
    [['1', 'p'], '.steps'],
    [['Escape', '3'], '.empty'],
  ]) {
    await page.keys(...keys)
    await page.locator(landmark).first().waitFor()
    const { violations } = await page.evaluate('axe.run()')
    expect(violations.map(({ id, nodes }) => `${landmark} ${id}: ${nodes[0].html}`)).toEqual([])
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(width)
  }
})
