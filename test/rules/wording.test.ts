import { expect, test } from 'vitest'
import { REPOSITORY, ruleUnderTest } from '../support/judge.js'

const { answer, row } = ruleUnderTest('wording', 'on')
const says = (text, name = 'Dripline') => ({ line: `- [${name}](${REPOSITORY}) - ${text}` })
const PLAIN = ['pass', 'the entry’s description is plainly worded']
const REPEATS = ['rework', 'the entry’s description starts by repeating the name']

test.each([
  [says('Waters slowly.'), PLAIN],
  [says('Ultimately waters.'), PLAIN],
  [says('Waters, as Dripline does.'), PLAIN],
  [says('Driplines for all.'), PLAIN],
  [says('C++ bindings.', 'C'), PLAIN],
  [says('Waters.', 'Ultimate'), PLAIN],
  [says('Waters.', '…'), PLAIN],
  [says('The ULTIMATE hose.'), ['rework', 'the entry’s description says “ultimate”']],
  [
    says('A world class, *amaz*ing hose.'),
    ['rework', 'the entry’s description says “amazing”; the entry’s description says “world-class”'],
  ],
  [says('An [ultimate](https://example.com) `hose`.'), ['rework', 'the entry’s description says “ultimate”']],
  [
    { ...says('A smart, ultimate hose.'), options: { words: ['Smart'] } },
    ['rework', 'the entry’s description says “Smart”'],
  ],
  [says('dripline waters.'), REPEATS],
  [says('`Go` - Dripline, a hose.'), REPEATS],
  [says('Dripline waters.', 'the/seedlings/dripline'), REPEATS],
  [{ ...says('Dripline waters.'), options: { 'may-repeat-name': true } }, PLAIN],
  [
    { line: `| [Dripline](${REPOSITORY}) | No | The ultimate hose | Yes |` },
    ['rework', 'the entry’s description says “ultimate”'],
  ],
])('%j', async (given, expected) => {
  expect(await answer(given)).toEqual(expected)
})

test('states less where the name may be repeated', async () => {
  expect((await row({ options: { 'may-repeat-name': true } })).required).toBe(
    'a description with no promotional words',
  )
})
