// The words that are kept in posts: in a comment of their own, or as an answer in triage's post.
import * as z from 'zod'
import { forMarkdown } from '../report/escape.js'
import { composePost, keyOf, readMarker, type Marker } from '../report/post.js'
import { howGiven, type Decision } from './decision.js'

export const WORD_MODE = 'word'

const keptWord = z.object({ version: z.literal(1), by: z.string(), form: z.enum(['label', 'command']) })

/** An answer names who gave it only if the prompt said that it could merge. */
const answer = z
  .object({ kept: z.object({ ruling: z.object({ verdict: z.literal('merge'), by: z.string() }) }) })
  .transform(({ kept }) => ({ by: kept.ruling.by, form: 'answer' as const }))

/** The yes that `marker` holds, for whichever commit it names. */
export function wordIn({ mode, verdict, data }: Marker): Pick<Decision, 'by' | 'source'> | undefined {
  const schema = mode === 'triage' ? answer : mode === WORD_MODE && verdict === 'merge' ? keptWord : undefined
  const giver = schema?.safeParse(data).data
  return giver && { by: giver.by, source: giver.form === 'command' ? 'command-line' : giver.form }
}

/** Says nothing of who wrote `body`. */
export function mayKeepWord(body: string, head: string): boolean {
  const marker = readMarker(body)
  return marker?.head === head && wordIn(marker) !== undefined
}

export function keptWordPost(word: Decision, head: string): string {
  const { by, source } = word
  const form = source === 'label' ? source : 'command'
  const marker = {
    mode: WORD_MODE,
    verdict: 'merge',
    key: keyOf([by, form]),
    head,
    data: { version: 1, by, form },
  }
  const undo = form === 'label' ? 'taking the label off' : 'deleting this comment'
  return composePost('answer', marker, [
    `${forMarkdown(by)} accepted this commit ${howGiven(word)}. It lands once nothing else holds it.`,
    `A push voids that, and so does ${undo}.`,
  ])
}

export const voidedWordPost = (head: string): string =>
  composePost('answer', { mode: WORD_MODE, verdict: 'human', key: keyOf('void'), head }, [
    'The label was taken off, so this commit is no longer accepted.',
  ])
