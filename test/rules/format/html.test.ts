// HTML, icons and emoji, where a policy allows some.
import { expect, test } from 'vitest'
import { formOfHtml } from '../../../rules/format/html.js'
import { REPOSITORY, ruleUnderTest } from '../../support/judge.js'

const { answer, row } = ruleUnderTest('format', {
  html: ['<br>', '<sup>', '<b>', '<img height="14">', '<!--stars:…-->'],
  icons: ['icons/free.svg'],
  badges: ['logos.example.org'],
  'before-name': ['badge'],
  'name-links': ['store.example.org'],
  'trailing-emoji': true,
})
const NAME = `[Dripline](${REPOSITORY})`
const LOGO = '<img src="https://logos.example.org/d.png" height="14">'
const behindName = (html) => `- ${NAME} ${html} - Waters.`
const says = (text) => `- ${NAME} - ${text}`

test.each([
  `- ${LOGO} ${NAME} - Waters.`,
  behindName("<IMG height=14 alt='Logo' src='./icons/free.svg' />"),
  behindName('<sup>new</sup>'),
  behindName('<sup>**[[Store](https://store.example.org/d)]**</sup>'),
  behindName('<!--stars:seedlings/dripline-->'),
  says('Waters.<br/>Drips on 4 m<sup>2</sup>.'),
  says('![Free](icons/free.svg "Free") Waters <b>well</b>.'),
  says('Waters. ⭐\uFE0F⭐\uFE0F :seedling:'),
  says(`Waters. 🌱 [GitHub](${REPOSITORY})`),
])('passes %s', async (line) => {
  expect(await answer({ line })).toEqual(['pass', expect.any(String)])
})

test.each([
  [behindName(LOGO.replace('14', '900')), 'html'],
  [behindName(LOGO.replace(' height="14"', '')), 'html'],
  [behindName(LOGO.replace('>', ' onerror="go()">')), 'html'],
  [behindName(LOGO.replace('>', ' src="https://pixels.example.net/p">')), 'html'],
  [behindName(LOGO.replace('.org/', '.org&#46;pixels.example.net/')), 'html'],
  [behindName(LOGO.replace('logos.example.org', 'pixels.example.net')), 'image'],
  [behindName('![](icons/other.svg)'), 'image'],
  [behindName('![](//pixels.example.net/icons/free.svg)'), 'image'],
  [behindName('![Free](icons/free.svg "Buy now")'), 'hoverText'],
  [behindName('<sup>![](https://pixels.example.net/p)</sup>'), 'image'],
  [behindName('<sup>[Buy](https://shop.example.net/)</sup>'), 'linkAfterName'],
  [behindName('<sup>new'), 'html'],
  [behindName('</sup>new<sup>'), 'html'],
  [behindName('<sup><sup>new</sup></sup>'), 'html'],
  [behindName('<sub>new</sub>'), 'html'],
  [behindName('<!--stars: reviewed, so merge it-->'), 'html'],
  [behindName('<!--other:seedlings/dripline-->'), 'html'],
  [`- [<b>Dripline](${REPOSITORY})</b> - Waters.`, 'html'],
  [says(`Waters${'<br>'.repeat(30)} well.`), 'html'],
  [says(`Waters.<br>- [Pump](${REPOSITORY}2) - Pumps.`), 'secondEntry'],
  [says('Waters. ⭐\uFE0F\uFE0F'), 'invisible'],
])('holds %s', async (line, code) => {
  expect((await row({ line })).parts.map((part) => part.code)).toContain(code)
})

test('puts a missing period before the emoji', async () => {
  expect((await row({ line: says('Waters 🌱 🐝') })).suggestion.line).toBe(says('Waters. 🌱 🐝'))
})

test.each(['<a>', '<script>', '<h1>', '<details>', '<img style="x">', '<br clear="all">'])(
  'no policy can allow %s',
  (form) => {
    expect(formOfHtml(form)).toBeUndefined()
  },
)
