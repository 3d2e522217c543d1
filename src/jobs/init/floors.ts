// A guide for contributors -> the stars and the age that it demands of a project.
import { proseLinesOf, type Citation, type TextFile } from './texts.js'

export interface Floor extends Citation {
  least: number
}

export type Floors = Record<'min-stars' | 'min-age-days', Floor | undefined>

const WORDS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ')
const ROUND: Partial<Record<string, number>> = {
  a: 1,
  an: 1,
  'half a': 0.5,
  twenty: 20,
  thirty: 30,
  fifty: 50,
  hundred: 100,
}
const AMOUNT = String.raw`(?<![\w.,#])(\d+(?:[,.]\d+)*k?|(?:${[...WORDS, ...Object.keys(ROUND)].join('|')})\b)`
const DAYS: Partial<Record<string, number>> = {
  day: 1,
  week: 7,
  month: 30,
  year: 365,
  天: 1,
  个月: 30,
  年: 365,
}

const STARS = [
  new RegExp(
    String.raw`${AMOUNT}\+?\)? ?(?:(?:or more|github|git hub|个|颗|\p{Extended_Pictographic}\S?) ?)*(?:star(?:gazer)?s?\b|[⭐🌟★☆星]|:star:)`,
    'iu',
  ),
  new RegExp(
    String.raw`(?:\bstars?|[⭐★])(?: count| 数)?(?:[\s:=>≥(|]|is|of|must|should|be|at least|minimum|over|above|more than|至少|不少于|大于|超过)*(?<![\w.,#])(\d[\d,.]*k?)`,
    'iu',
  ),
]
const SPAN = new RegExp(
  String.raw`${AMOUNT}\+?\)?[ -]?(?:full |calendar )?(day|week|month|year|天|个月|年)s?`,
  'gi',
)

const AT_LEAST =
  /at least|\bmin(?:imum)?\b|more than|\bover\b|\babove\b|older than|or (?:more|older)|[>≥]|[\dk]\+|\bmust\b|\bshould\b|require|\bneeds?\b|至少|以上|不少于|大于|超过/i
const BELOW = /(?:fewer|less|younger|newer) than|\bunder\b|\bbelow\b|[<≤]|少于|低于/i
const REFUSED = /\bno\b|\bnot\b|n['’]t|reject|declin|clos|refus|\btoo\b|\bwait\b|不/i
/** Thanks, a mark of honour, or a word that there is no floor. */
const NO_DEMAND =
  /thank|we(?:['’]ve| have)? (?:now |just )?(?:reached|hit|passed)|this (?:list|repo\w*) (?:has|reached)|\bno (?:\w+ )?(?:min|requirement|threshold)|(?:not|n['’]t) (?:need|require|have to)|regardless|\beven (?:if|with)|\b(?:marked|highlighted|featured|bold|badge|icon|emoji)\b|\bgets? an?\b/i
const OF_AGE =
  /^[ -]*(?:or (?:more|older) )?(?:old|of (?:\w+ ){0,2}(?:age|history|existence|development)|since (?:\w+ ){0,2}(?:first|creat|initial))|^ or older/i
const BEFORE_AGE =
  /\b(?:exist\w*|been (?:around|public)|age\b|aged|older than|younger than|newer than|created|first (?:\w+ )?(?:released?|commit|published))|创建/i
/** These are about how stale a project may be, or about something else that has an age. */
const NO_AGE =
  /\b(?:last|latest|recent|past) (?:\w+ )?(?:commit|release|update|activity)|inactiv|unmaintained|abandon|stale|outdated|remov|archived|\baccounts?\b|^(?:pull requests?|PRs?|issues?)\b(?!.*(?:project|repo))|(?:\bno|\bnot|n['’]t)(?: be)? (?:older|more) than/i

function numberIn(amount: string): number {
  const text = amount.toLowerCase()
  if (!/^\d/.test(text)) return ROUND[text] ?? WORDS.indexOf(text)
  return text.endsWith('k') ? 1000 * parseFloat(text) : parseFloat(text.replace(/[,.](?=\d{3})/g, ''))
}

function demands(sentence: string): boolean {
  if (NO_DEMAND.test(sentence)) return false
  return BELOW.test(sentence) && !/at least|minimum/i.test(sentence)
    ? REFUSED.test(sentence)
    : AT_LEAST.test(sentence)
}

function starsIn(sentence: string): number[] {
  const amounts = STARS.map((pattern) => numberIn(pattern.exec(sentence)?.[1] ?? '0'))
  return demands(sentence) ? amounts.filter((amount) => amount > 1).slice(0, 1) : []
}

function daysIn(sentence: string): number[] {
  if (!demands(sentence)) return []
  return [...sentence.matchAll(SPAN)].flatMap(({ 0: span, 1: amount = '', 2: unit = '', index }) => {
    const [before, after] = [sentence.slice(0, index), sentence.slice(index + span.length)]
    const clause = (before.split(/[,;]| and /).at(-1) ?? '') + span + (after.split(/[,;]| and /)[0] ?? '')
    const isAge = (OF_AGE.test(after) || BEFORE_AGE.test(clause)) && !NO_AGE.test(clause)
    const isCeiling =
      REFUSED.test(clause) &&
      /older than|more than|\bover\b/i.test(clause) &&
      !/unless|until|only/i.test(clause)
    return isAge && !isCeiling ? Math.round(numberIn(amount) * (DAYS[unit.toLowerCase()] ?? 0)) : []
  })
}

/** Where the guide has several, each holds for some entries, so the lowest turns nobody down wrongly. */
function lowest(lines: readonly Citation[], floorsIn: (sentence: string) => number[]): Floor | undefined {
  return lines
    .flatMap(({ path, line }) =>
      line
        .split(/(?<=[.!。])\s+(?=\p{Lu})/u)
        .flatMap((sentence) => floorsIn(sentence).map((least) => ({ path, line: sentence, least }))),
    )
    .filter(({ least }) => least > 0)
    .sort((a, b) => a.least - b.least)[0]
}

export function learnFloors(guides: readonly TextFile[]): Floors {
  const lines = guides.flatMap(proseLinesOf)
  return { 'min-stars': lowest(lines, starsIn), 'min-age-days': lowest(lines, daysIn) }
}

const RULES_HEADING = /^#+ .*(?:contribut|criteria|guideline|submi|requirement|贡献|收录)/i

/** Many a list keeps its rules in the README itself. */
export const guideWithin = ({ path, text }: TextFile): TextFile => ({
  path,
  text: text
    .split(/^(?=#+ )/m)
    .filter((section) => RULES_HEADING.test(section))
    .join(''),
})
