// The page is the only store of its cards. A pass that judges some pull requests keeps the cards of the others.
import { GROUPS, type Card } from './card.js'

// Version 1. Both lines are link definitions, which show as nothing. A stranger's text never starts a line with `[`.
const STORED = /^\[card-\d+\]: # \(v1 (\d+) ([\da-f]+) (\w+)( lands)?\)\n\n([^]*?)\n\n\[end-\1\]: #$/gm

export const storedCard = ({ number, head, group, couldLand, text }: Card): string =>
  `[card-${number}]: # (v1 ${number} ${head} ${group}${couldLand ? ' lands' : ''})\n\n${text}\n\n[end-${number}]: #`

/** GitHub gives a page that was edited in a browser CRLF endings. */
export const withPlainEndings = (body: string): string => body.replaceAll('\r\n', '\n').trim()

export const readCards = (body: string): Card[] =>
  [...withPlainEndings(body).matchAll(STORED)].flatMap(([, number, head = '', name, lands, text = '']) => {
    const group = GROUPS.find((known) => known === name)
    return group ? { number: Number(number), head, group, couldLand: lands !== undefined, text } : []
  })
