import * as z from 'zod'
import { fail, pass } from './model/answer.js'
import { defineMessages } from './model/evidence.js'
import { liftedBy } from './model/hold-cause.js'
import { defineMeanings } from './model/meaning.js'
import { nameKey } from './model/names.js'
import { plainText } from './model/inline.js'
import { quote } from './model/phrases.js'
import { defineRule } from './model/rule.js'

const PROMOTIONAL =
  `amazing, best-in-class, blazing, blazingly, cutting-edge, fastest, game-changing, incredible,
  industry-leading, must-have, revolutionary, the best, ultimate, unbeatable, world-class`.split(/,\s+/)

const say = defineMessages({
  plain: () => 'the entry’s description is plainly worded',
  promotional: ({ word }: { word: string }) => `the entry’s description says ${quote(word)}`,
  repeatsName: () => 'the entry’s description starts by repeating the name',
})

/** Whole words between spaces, so that case, hyphens and punctuation make no difference. */
const spaced = (text: string) => ` ${(nameKey(text).match(/[\p{L}\p{N}]+[+#]*/gu) ?? []).join(' ')} `

export const wording = defineRule({
  id: 'wording',
  enabled: 'on request',
  options: z.strictObject({
    words: z
      .array(z.string().regex(/[\p{L}\p{N}]/u, 'expected a word'))
      .default(PROMOTIONAL)
      .describe('Words and phrases that a description may not hold, in any letter case.'),
    'may-repeat-name': z.boolean().default(false).describe('The description may start with the name.'),
  }),
  requires: (options) =>
    `a description with no promotional words${options['may-repeat-name'] ? '' : ', which does not start with the name'}`,
  newLine: ({ entry }, { options }) => {
    const text = spaced(entry.description)
    const lead = entry.syntax.kind === 'markdown' ? plainText(entry.syntax.lead) : ''
    const whole = spaced(`${lead} ${entry.description}`)
    const names = [entry.name, entry.name.replace(/^.*\//, '')]
    const repeatsName = !options['may-repeat-name'] && names.some((name) => text.startsWith(spaced(name)))
    return [
      pass(say.plain()),
      ...options.words
        .filter((word) => whole.includes(spaced(word)))
        .map((word) => fail('rework', say.promotional({ word }))),
      ...(repeatsName ? [fail('rework', say.repeatsName())] : []),
    ]
  },
  meanings: defineMeanings(say, {
    repeatsName: { cause: liftedBy('may-repeat-name', 'A description that starts with the name', true) },
  }),
})
