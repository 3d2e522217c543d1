// What stands before the name.
import { isBadge, isBlankPart, plainText, type Inline } from '../model/inline.js'
import type { Shape } from './shape.js'

type Lead = Shape['before-name'][number]

const LONGEST = 40
const BRACKETED_TAGS = /^(?: *(?:\[[^[\]]+\]|\([^()]+\)|【[^【】]+】|（[^（）]+）))+ *$/
const JOINT = /^[\s:|：｜–—-]*$/

/** Emphasis that is still open would run over the name, and a struck word says that the entry is gone. */
function hasPlainEmphasis(parts: readonly Inline[]): boolean {
  const marks = parts.filter((part) => part.kind === 'mark')
  return (
    marks.length % 2 === 0 && marks.every(({ text }, at) => text !== '~~' && text === marks[at ^ 1]?.text)
  )
}

/** The kinds of thing in `lead`, or `undefined` where it holds something that no shape allows. */
export function kindsOfLead(lead: readonly Inline[]): Lead[] | undefined {
  const rest = lead.filter((part) => !isBadge(part) && !isBlankPart(part))
  const words = plainText(rest.filter((part) => part.kind === 'text'))
  const isSecondBullet = /^\s*(?:[-*+>#]|\d+[.)])\s/.test(lead[0]?.kind === 'text' ? lead[0].text : '')
  if (plainText(rest).length > LONGEST || isSecondBullet || !hasPlainEmphasis(rest)) return undefined
  const kinds = new Set<Lead>()
  if (lead.some(isBadge)) kinds.add('badge')
  if (rest.some((part) => part.kind === 'code')) kinds.add('tag')
  if (!JOINT.test(words)) kinds.add(BRACKETED_TAGS.test(words.replace(/[\s:|–—-]+$/, '')) ? 'tag' : 'words')
  return kinds.size > 0 || lead.length === 0 ? [...kinds] : undefined
}
