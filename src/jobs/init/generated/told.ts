// Where a guide tells contributors that the README is not the file to edit.
import { proseLinesOf, type Citation, type TextFile } from '../texts.js'

/** The whole file, and not "the README's contents" or "the README of your project". */
const README = String.raw`(?<!(?:your|its|their|project['’]s|of|of the|in|in the|a) )(?:the |main |root |our )*readme(?:\.md)?(?: file)?(?![\w'’-]|\.\w| (?:of|structure|format|layout|head|title|section|table|toc|index|badge))`
const MADE = String.raw`(?:(?:\w+ly|now|just|auto|machine)[- ]?)*(?:(?:re)?(?:generated|built|rendered|compiled|assembled)|overwritten|an? (?:\w+ )?(?:generated|rendered))`
const EDIT = String.raw`(?:\w+ly )?(?:edit|update|modify|change|touch)`
const FILE = String.raw`[\w/*-]+(?:\.(?:md|markdown|ya?ml|json|toml|csv)\b|/)|\b(?:yaml|json|toml|csv)\b`

const TELLS = new RegExp(
  [
    String.raw`${README} (?:is|gets|will be) ${MADE}`,
    String.raw`(?:(?:do|did|must|should) not|don['’]?t|never|no need to) ${EDIT} ${README}(?: (?:directly|by hand|manually|itself)|\s*(?:[.,:;!(—–]|$))`,
    String.raw`${README} (?:should|must) not be (?:\w+ly )?(?:edited|changed|modified)`,
    String.raw`leave ${README} (?:alone|untouched)`,
    String.raw`(?:${FILE}).{0,40}(?:instead of|rather than|\bnot(?: to| in)?) (?:the )?readme(?![\w'’-]|\.(?!md)\w)`,
    String.raw`(?:generates?|builds?|renders?) ${README} from`,
    String.raw`(?:请勿|不要)(?:直接|手动)(?:修改|编辑)\s*readme|readme.{0,30}自动生成`,
  ].join('|'),
  'i',
)

export const toldIn = (guides: readonly TextFile[]): Citation | undefined =>
  guides.flatMap(proseLinesOf).find(({ line }) => TELLS.test(line))

const ADDS_TO = String.raw`\b(?:add|put|edit|append|change|update)\b.{0,60}?`
const TO_A_FILE = new RegExp(`${ADDS_TO}(?:${FILE})`, 'i')
const TO_THE_README = new RegExp(String.raw`${ADDS_TO}\breadme(?![\w-]|\.(?!md)\w)`, 'i')

export const sendsToReadme = (guides: readonly TextFile[]): boolean =>
  guides.flatMap(proseLinesOf).some(({ line }) => TO_THE_README.test(line))

/** Where entries are sent to some other file, and never to the README. That alone proves nothing. */
export function sentElsewhereIn(guides: readonly TextFile[]): Citation | undefined {
  return sendsToReadme(guides)
    ? undefined
    : guides.flatMap(proseLinesOf).find(({ line }) => TO_A_FILE.test(line))
}
