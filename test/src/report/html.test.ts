import { expect, test } from 'vitest'
import { html, withCodeSpans } from '../../../src/report/html.js'

test.each([
  ['<b>&amp;', '&#60;b&#62;&#38;amp;'],
  [`"'`, '&#34;&#39;'],
  ['a\u202Eb', 'a‹U+202E›b'],
  [0, '0'],
  [['<', html`<br />`], '&#60;<br />'],
])('shows %j as text', (value, markup) => {
  expect(html`<i>${value}</i>`.markup).toBe(`<i>${markup}</i>`)
})

test('shows what stands in backticks as code, and still as text', () => {
  expect(html`${withCodeSpans('`<a>` is <b>, and ` is alone')}`.markup).toBe(
    '<code class="span">&#60;a&#62;</code> is &#60;b&#62;, and ` is alone',
  )
})
