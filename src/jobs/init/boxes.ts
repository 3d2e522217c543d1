// Pull request templates -> the boxes that every author must tick, and those that none may.
import { allBoxesIn, boxesIn, searchAmong, type TemplateBox } from '../../../rules/description/boxes.js'
import { withoutComments } from '../../../rules/model/visible-text.js'

export interface Boxes {
  mustTick: string[] | 'all'
  mustNotTick: string[]
}

const MACHINE = String.raw`\b(?:(?:large )?language models?|LLMs?|AI|(?:ro)?bots?|automated agents?|ChatGPT|Copilot|Claude)\b`
const TRAP = new RegExp(
  [
    String.raw`${MACHINE}.*\b(?:tick|check|mark)s? (?:this|here)`,
    String.raw`\b(?:I am|I['’]m|you are|you['’]re) an? ${MACHINE}`,
  ].join('|'),
  'i',
)
/** An honest author may tick this or leave it, so it is neither a trap nor a demand. */
const DISCLOSURE = new RegExp(
  String.raw`\b(?:by|with|used?|using)\b.{0,30}${MACHINE}|${MACHINE}(?:.(?:generated|assisted|written|assistance)|.{0,20}\b(?:used|helped))`,
  'i',
)
/** Unless the template says that such pull requests are not wanted, however they are made. */
const BAN = new RegExp(
  String.raw`^(?!.*(?:disclos|review|without|low.(?:quality|effort)))(?:.*${MACHINE}.*\b(?:not (?:be )?(?:accept|allow|welcome)|clos|reject|ban)|.*(?:not|n['’]t) (?:accept|allow).*${MACHINE})`,
  'im',
)
const DENIAL = /\b(?:not|no|never|without|human)\b|n['’]t\b/i

/** Under any other caption, the boxes may be a choice, or for one kind of entry. */
const CHECKLIST =
  /check ?list|requirements?|criteria|guidelines|general|before|confirm|make sure|ensure|verif/i
const CHOICE = /\b(?:types?|kinds?|one of|which|either|appl(?:y|ies|icable))\b/i
const CONDITIONAL =
  /^(?:any|for|when|or)\b|\b(?:if|unless|needed|optional(?:ly)?|where (?:appropriate|applicable))\b|\?/i
const ON_AUTHORSHIP = new RegExp(String.raw`${MACHINE}|\b(?:myself|by hand|human)\b`, 'i')
const CAPTION = /^(?=#{1,6} |\*\*.*\*\*:?\s*$)/m

const FEWEST_WORDS = 8

const discloses = ({ text }: TemplateBox) => DISCLOSURE.test(text) && !DENIAL.test(text)

const isTrapIn = (template: string) => (box: TemplateBox) =>
  discloses(box) ? BAN.test(template) : TRAP.test(box.text) && !DENIAL.test(box.text)

function demandsIn(template: string): TemplateBox[] {
  return withoutComments(template)
    .split(CAPTION)
    .flatMap((part, at) => {
      const [lead = ''] = part.split(/^[^\n[]*\[ ?\]/m, 1)
      const isChecklist = CHECKLIST.test(lead) || (at === 0 && !lead.startsWith('#'))
      const boxes = isChecklist && !CHOICE.test(lead) ? boxesIn(part) : []
      // "I used no AI" is then the other half of a choice.
      return boxes.some(discloses) ? boxes.filter(({ text }) => !ON_AUTHORSHIP.test(text)) : boxes
    })
    .filter((box) => !isTrapIn(template)(box) && !CONDITIONAL.test(box.text))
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
  const trapsIn = (template: string) => allBoxesIn(template).filter(isTrapIn(template))
  const mustNotTick = [...new Set(templates.flatMap((template) => openings(trapsIn, template)))]
  const [first = [], ...others] = templates.map((template) => openings(demandsIn, template))
  const common = first.filter((box) => others.every((boxes) => boxes.includes(box)))
  const isEvery = templates.every(
    (template) => boxesIn(template).filter((box) => !isTrapIn(template)(box)).length === common.length,
  )
  return { mustTick: isEvery && common.length > 0 ? 'all' : common, mustNotTick }
}
