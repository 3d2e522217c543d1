import { expect, test } from 'vitest'
import { ruleUnderTest } from '../support/judge.js'

const { answer } = ruleUnderTest('description')
const TEMPLATE = '## Why?\n\n<!-- Tell us. -->\n\n- [ ] I read the guidelines\n'
const EMPTY = ['rework', 'the description is empty']
const UNTOUCHED = ['rework', 'the description is the untouched template']

test.each([
  ['a sentence', 'I use it daily.', ['pass', 'a description of 4 words']],
  ['another script', '很好', ['pass', 'a description of 1 word']],
  ['words around a comment', 'Good <!-- a --> and <!-- b --> cheap', ['pass', 'a description of 3 words']],
  ['words inside markup', '<p align="left">Good</p>', ['pass', 'a description of 1 word']],
  ['the template with a tick', TEMPLATE.replace('[ ]', '[x]'), ['pass', 'a description of 6 words']],
  ['nothing', '', EMPTY],
  ['white space', ' \r\n\t\u00a0', EMPTY],
  ['a hidden comment', '<!-- Describe\nit -->', EMPTY],
  [
    'comments in Markdown',
    '[//]: # (Describe it)\r\n [note]:<>  "Really"\n[a]: https://a.example.com',
    EMPTY,
  ],
  ['words that look like one', '[Hoe]: it digs\nSee [a]: b', ['pass', 'a description of 6 words']],
  ['a comment left open', '<!-- Describe it', EMPTY],
  ['empty markup', '<br/><div  class="a b">&nbsp;&#160;</div><h2></h2>\n---', EMPTY],
  ['an invisible letter', '\u3164', EMPTY],
  ['the template', TEMPLATE, UNTOUCHED],
  ['the template from a Windows browser', TEMPLATE.replaceAll('\n', '\r\n').toUpperCase(), UNTOUCHED],
  ['the template with a tag for a space', TEMPLATE.replace('I read', 'I<br>read'), UNTOUCHED],
  ['the template without its comment', TEMPLATE.replace(/<!--.*-->/, ''), UNTOUCHED],
])('%s', async (_name, body, expected) => {
  expect(await answer({ pull: { body, templates: ['Another one', TEMPLATE] } })).toEqual(expected)
})

test('is skipped where there is no pull request', async () => {
  expect(await answer({ pull: null })).toEqual(['skipped', 'there is no pull request description to read'])
})
