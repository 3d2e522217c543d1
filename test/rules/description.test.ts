import { expect, test } from 'vitest'
import { ruleUnderTest } from '../support/judge.js'

const { answer } = ruleUnderTest('description')
const TEMPLATE = '## Why?\n\n<!-- Tell us. -->\n\n- [ ] I read the guidelines\n'
const EMPTY = ['rework', 'the pull request’s description is empty']
const UNTOUCHED = ['rework', 'the pull request’s description is the untouched template']
const ONLY_TICKED = ['rework', 'the pull request’s description adds no word to the template']

test.each([
  ['a sentence', 'I use it daily.', ['pass', 'a description of 4 words']],
  ['another script', '很好', ['pass', 'a description of 1 word']],
  ['words around a comment', 'Good <!-- a --> and <!-- b --> cheap', ['pass', 'a description of 3 words']],
  ['words inside markup', '<p align="left">Good</p>', ['pass', 'a description of 1 word']],
  ['the template with a tick', TEMPLATE.replace('[ ]', '[x]'), ONLY_TICKED],
  ['the template with a sloppy tick, and a line less', '* [X ] I read the guidelines', ONLY_TICKED],
  ['a tick and a word', `${TEMPLATE.replace('[ ]', '[x]')}Sturdy.`, ['pass', 'a description of 6 words']],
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

const BOXES = '- [ ] I read the [guide](https://example.com/guide)\n- [ ] It is **free**\n- [ ] I am a bot\n'
const ticked = (marks) => `Sturdy.\n${BOXES.replaceAll('[ ]', () => `[${marks.shift()}]`)}`
const NAMED = { 'must-tick': ['Read the guide', 'is free'], 'must-not-tick': ['a bot'] }
const ALL = { ...NAMED, 'must-tick': 'all' }
const FINE = ['pass', expect.any(String)]

test.each([
  ['the right boxes', NAMED, ticked(['x', 'X', ' ']), FINE],
  ['sloppy ticks, from Windows', NAMED, ticked([' x', '✓', '']).replaceAll('\n', '\r\n'), FINE],
  ['one left open', NAMED, ticked(['x', ' ', ' ']), ['rework', 'the box “is free” is not ticked']],
  [
    'one deleted',
    NAMED,
    ticked(['x', 'x', ' ']).replace(/.*free.*/, ''),
    ['rework', 'the box “is free” is missing'],
  ],
  [
    'one in a comment',
    NAMED,
    ticked(['x', 'x', ' ']).replace(/.*free.*/, '<!--\n$&\n-->'),
    ['rework', 'the box “is free” is missing'],
  ],
  [
    'one both ways',
    NAMED,
    `${ticked(['x', ' ', ' '])}- [x] It is free`,
    ['rework', 'the box “is free” is not ticked'],
  ],
  ['the trap', NAMED, ticked(['x', 'x', 'x']), ['human', 'the box “a bot” is ticked']],
  ['all but the trap', ALL, ticked(['x', 'x', ' ']), FINE],
  [
    'all, with one open',
    ALL,
    ticked([' ', 'x', ' ']),
    ['rework', 'the box “I read the guide” is not ticked'],
  ],
  [
    'all, with one deleted',
    ALL,
    ticked(['x', 'x', ' ']).replace(/.*guide.*/, ''),
    ['rework', 'the box “I read the guide” is missing'],
  ],
])('boxes: %s', async (_name, options, body, expected) => {
  expect(await answer({ options, pull: { body, templates: ['- [ ] It is a fix', BOXES] } })).toEqual(expected)
})

test('with no template, `all` means the boxes of the description', async () => {
  const pull = { body: '- [x] Sturdy\n- [ ] Cheap' }
  expect(await answer({ options: ALL, pull })).toEqual(['rework', 'the box “Cheap” is not ticked'])
})
