// Pull request templates -> the boxes that every author must tick, and those that none may.
import { allBoxesIn, boxesIn, searchAmong, type TemplateBox } from '../../../rules/description/boxes.js'
import { withoutComments } from '../../../rules/model/visible-text.js'

export interface Boxes {
  mustTick: string[] | 'all'
  mustNotTick: string[]
}

const MACHINE = String.raw`\b(?:(?:large )?language models?|LLMs?|AI|(?:ro)?bots?|automated agents?)\b`
const TRAP = new RegExp(
  [
    String.raw`${MACHINE}.*\b(?:tick|check|mark)s? (?:this|here)`,
    String.raw`\b(?:I am|I['’]m|you are|you['’]re) an? ${MACHINE}`,
    String.raw`\b(?:PR|pull request|submission) (?:is|was) .*(?:(?:by|with) (?:an? )?${MACHINE}|${MACHINE}.generated)`,
  ].join('|'),
  'i',
)
const DENIAL = /\b(?:not|no|never|without|human)\b|n['’]t\b/i

/** Under any other caption, the boxes may be a choice, or for one kind of entry. */
const CHECKLIST =
  /check ?list|requirements?|criteria|guidelines|general|before|confirm|make sure|ensure|verif/i
const CHOICE = /\b(?:types?|kinds?|one of|which|either|appl(?:y|ies|icable))\b/i
const CONDITIONAL =
  /^(?:any|for|when|or)\b|\b(?:if|unless|needed|optional(?:ly)?|where (?:appropriate|applicable))\b|\?/i
const CAPTION = /^(?=#{1,6} |\*\*.*\*\*:?\s*$)/m

const FEWEST_WORDS = 8

const isTrap = ({ text }: TemplateBox) => TRAP.test(text) && !DENIAL.test(text)

function demandsIn(template: string): TemplateBox[] {
  return withoutComments(template)
    .split(CAPTION)
    .flatMap((part, at) => {
      const [lead = ''] = part.split(/^[^\n[]*\[ ?\]/m, 1)
      const isChecklist = CHECKLIST.test(lead) || (at === 0 && !lead.startsWith('#'))
      return isChecklist && !CHOICE.test(lead) ? boxesIn(part) : []
    })
    .filter((box) => !isTrap(box) && !CONDITIONAL.test(box.text))
}

/** The shortest opening that fits no other box, if there is one. */
function openingOf({ text }: TemplateBox, all: readonly TemplateBox[]): string | undefined {
  const [words, search] = [text.split(/\s+/), searchAmong(all)]
  return words
    .map((_word, at) => words.slice(0, FEWEST_WORDS + at).join(' '))
    .find((opening) => search(opening).length === 1)
}

export function learnBoxes(templates: readonly string[]): Boxes {
  const openings = (boxesOf: (template: string) => TemplateBox[], template: string) =>
    boxesOf(template).flatMap((box) => openingOf(box, allBoxesIn(template)) ?? [])
  const trapsIn = (template: string) => allBoxesIn(template).filter(isTrap)
  const mustNotTick = [...new Set(templates.flatMap((template) => openings(trapsIn, template)))]
  const [first = [], ...others] = templates.map((template) => openings(demandsIn, template))
  const common = first.filter((box) => others.every((boxes) => boxes.includes(box)))
  const isEvery = templates.every(
    (template) => boxesIn(template).filter((box) => !isTrap(box)).length === common.length,
  )
  return { mustTick: isEvery && common.length > 0 ? 'all' : common, mustNotTick }
}
