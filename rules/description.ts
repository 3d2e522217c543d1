import * as z from 'zod'
import { allBoxesIn, boxesIn, searchAmong } from './description/boxes.js'
import { wordingOf, wordsByLine } from './description/words.js'
import { fail, pass, skipped, type Answer } from './model/answer.js'
import { defineMessages } from './model/evidence.js'
import { count, quote } from './model/phrases.js'
import { defineRule } from './model/rule.js'

const say = defineMessages({
  noPull: () => 'there is no pull request description to read',
  empty: () => 'the pull request’s description is empty',
  untouched: () => 'the pull request’s description is the untouched template',
  onlyTemplate: () => 'the pull request’s description adds no word to the template',
  described: ({ words }: { words: number }) => `a description of ${count(words, 'word')}`,
  boxMissing: ({ box }: { box: string }) => `the box ${quote(box)} is missing`,
  boxOpen: ({ box }: { box: string }) => `the box ${quote(box)} is not ticked`,
  boxForbidden: ({ box }: { box: string }) => `the box ${quote(box)} is ticked`,
})

const boxTexts = z.array(z.string().regex(/[\p{L}\p{N}]/u, 'expected a word'))

const options = z.strictObject({
  'must-tick': z
    .union([z.literal('all'), boxTexts])
    .default([])
    .describe('Boxes of the template that must be ticked, each by a part of its text, or `all`.'),
  'must-not-tick': boxTexts
    .default([])
    .describe('Boxes that must stay open, such as one that only a bot would tick. `all` leaves these out.'),
})
type Options = z.output<typeof options>

interface Written {
  body: string
  templates: string[]
}

function judgeWords({ body, templates }: Written): Answer {
  const lines = wordsByLine(body)
  const words = lines.flat()
  if (words.length === 0) return fail('rework', say.empty())
  const isCopyOf = (template: string) => wordingOf(template) === words.join(' ')
  const isPartOf = (template: string) => {
    const given = new Set(wordsByLine(template).map(String))
    return lines.every((line) => given.has(String(line)))
  }
  if (templates.some(isCopyOf) && !boxesIn(body).some((box) => box.isTicked))
    return fail('rework', say.untouched())
  if (templates.some(isCopyOf) || templates.some(isPartOf)) return fail('rework', say.onlyTemplate())
  return pass(say.described({ words: words.length }))
}

/** Those of the template that the description has most of. With no template, its own. */
function everyBox({ body, templates }: Written, forbidden: readonly string[]): string[] {
  const inBody = searchAmong(boxesIn(body))
  const [best] = templates
    .map(boxesIn)
    .map((boxes) => ({ boxes, kept: boxes.filter(({ text }) => inBody(text).length > 0).length }))
    .sort((a, b) => b.kept - a.kept || b.boxes.length - a.boxes.length)
  const boxes = best?.boxes ?? boxesIn(body)
  const spared = new Set(forbidden.flatMap(searchAmong(boxes)))
  return boxes.filter((box) => !spared.has(box)).map(({ text }) => text)
}

function judgeBoxes(pull: Written, { 'must-tick': wanted, 'must-not-tick': forbidden }: Options): Answer[] {
  const [visible, written] = [searchAmong(boxesIn(pull.body)), searchAmong(allBoxesIn(pull.body))]
  const unticked = (wanted === 'all' ? everyBox(pull, forbidden) : wanted).flatMap((box) => {
    const found = visible(box)
    if (found.length === 0) return fail('rework', say.boxMissing({ box }))
    return found.every(({ isTicked }) => isTicked) ? [] : fail('rework', say.boxOpen({ box }))
  })
  // Asking the author to untick a trap would only tell a bot how to get past it.
  const sprung = forbidden.filter((box) => written(box).some(({ isTicked }) => isTicked))
  return [...unticked, ...sprung.map((box) => fail('human', say.boxForbidden({ box })))]
}

export const description = defineRule({
  id: 'description',
  enabled: 'by default',
  options,
  requires: ({ 'must-tick': wanted, 'must-not-tick': forbidden }) =>
    `a pull request description that says something of its own${wanted.length + forbidden.length > 0 ? ', with the right boxes ticked' : ''}`,
  submission: ({ pull }, { options }) =>
    pull ? [judgeWords(pull), ...judgeBoxes(pull, options)] : skipped(say.noPull()),
})
