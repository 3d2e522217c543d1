// The dashboard is the only store of its cards. A pass that judges some pull requests keeps the cards of the others.
import { digestOf } from '../post.js'
import { CARD_GROUPS, type CardGroup } from './card.js'

export interface StoredCard {
  number: number
  head: string
  group: CardGroup
  offersMerge: boolean
  /** The `reasonKey` of each reason that it gave. Version 1 did not store them. */
  reasons: string[] | undefined
  /** Plain text, for a decline. */
  cause: string | undefined
  /** Markdown. */
  text: string
  /** The text is no longer what Listkeeper wrote. */
  isEdited: boolean
}

// Both lines are link definitions, which show as nothing. A stranger's text never starts a line with `[`.
// Version 2 adds the `name=value` notes.
const STORED =
  /^\[card-\d+\]: # \(v[12] (\d+) ([\da-f]+) (\w+)( lands)?((?: \w+=[\w/,.-]*)*)\)\n\n([^]*?)\n\n\[end-\1\]: #$/gm

const notesIn = (text: string) => new URLSearchParams(text.replaceAll(' ', '&'))

/** A browser may change white space without anyone meaning to. */
const fingerprintOf = (text: string) => digestOf(text.replace(/\s+/g, ' ').trim()).slice(0, 8)

export function storedCardText(card: StoredCard): string {
  const { number, head, group, offersMerge, reasons, cause, text, isEdited } = card
  const notes = [
    ...(offersMerge ? ['lands'] : []),
    `text=${isEdited ? 'edited' : fingerprintOf(text)}`,
    ...(reasons ? [`reasons=${reasons.join()}`] : []),
    ...(cause ? [`cause=${Buffer.from(cause).toString('base64url')}`] : []),
  ]
  return `[card-${number}]: # (v2 ${number} ${head} ${group} ${notes.join(' ')})\n\n${text}\n\n[end-${number}]: #`
}

/** GitHub gives a page that was edited in a browser CRLF endings. */
export const withPlainEndings = (body: string): string => body.replaceAll('\r\n', '\n').trim()

/** Says nothing of who wrote `body`. */
export const readStoredCards = (body: string): StoredCard[] =>
  [...withPlainEndings(body).matchAll(STORED)].flatMap(
    ([, number, head = '', name, lands, rest = '', text = '']) => {
      const group = CARD_GROUPS.find((known) => known === name)
      if (!group) return []
      const notes = notesIn(rest)
      const [fingerprint, cause] = [notes.get('text'), notes.get('cause')]
      return {
        number: Number(number),
        head,
        group,
        offersMerge: lands !== undefined,
        reasons: notes.get('reasons')?.split(',').filter(Boolean),
        cause: cause ? Buffer.from(cause, 'base64url').toString() : undefined,
        text,
        isEdited: fingerprint !== null && fingerprint !== fingerprintOf(text),
      }
    },
  )

// The groups of the cards that had no room, so that a pass over a part of the queue still counts them.
const LEFT_OUT = /^\[left-out\]: # \(v2((?: \w+=[\d,]+)*)\)$/m
/** The others are counted by their labels. */
const MOST_LEFT_OUT = 1000

/** One line that shows as nothing, or none. */
export function leftOutText(pulls: readonly { number: number; group: CardGroup | undefined }[]): string[] {
  const notes = CARD_GROUPS.flatMap((group) => {
    const members = pulls.slice(0, MOST_LEFT_OUT).filter((pull) => pull.group === group)
    return members.length > 0 ? `${group}=${members.map(({ number }) => number).join()}` : []
  })
  return notes.length > 0 ? [`[left-out]: # (v2 ${notes.join(' ')})`] : []
}

export function readLeftOut(body: string): Map<number, CardGroup> {
  const notes = notesIn(LEFT_OUT.exec(withPlainEndings(body))?.[1] ?? '')
  return new Map(
    CARD_GROUPS.flatMap((group) =>
      (notes.get(group)?.split(',') ?? []).map((number) => [Number(number), group] as const),
    ),
  )
}
