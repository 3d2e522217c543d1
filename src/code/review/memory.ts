// What a posted review remembers for the next run, in its marker.
import { deflateRawSync, inflateRawSync } from 'node:zlib'
import * as z from 'zod'
import type { Threads } from '../../io/github/threads.js'
import { readMarker, type Marker } from '../../report/post.js'
import type { Earlier } from './earlier.js'
import { finding, type ReviewFinding } from './finding.js'
import type { ChangeReview } from './review-change.js'
import { REVIEW_VERDICTS, type ReviewVerdict } from './verdict.js'

const MODE = 'review'
/** A third of a post, once the marker has encoded it again. */
const MOST_CHARACTERS = 16_000
const MOST_UNPACKED_BYTES = 10_000_000

export interface Remembered extends Earlier {
  id: number
  key: string
  verdict: ReviewVerdict
  isComplete: boolean
}

/** The most severe come first, and are the ones kept. */
export function packFindings(findings: readonly ReviewFinding[]): string {
  const packed = deflateRawSync(JSON.stringify(z.array(finding).parse(findings))).toString('base64')
  return packed.length <= MOST_CHARACTERS
    ? packed
    : packFindings(findings.slice(0, Math.floor(findings.length * 0.9)))
}

/** Gives `undefined` for anything that `packFindings` did not make. */
export function unpackFindings(packed: string): ReviewFinding[] | undefined {
  try {
    const json = inflateRawSync(Buffer.from(packed, 'base64'), { maxOutputLength: MOST_UNPACKED_BYTES })
    return z.array(finding).parse(JSON.parse(json.toString()))
  } catch {
    return undefined
  }
}

export const reviewMarkerOf = (
  { verdict, findings, isComplete }: ChangeReview,
  head: string,
  key: string,
): Marker => ({
  mode: MODE,
  verdict,
  key,
  head,
  data: { isComplete, findings: packFindings(findings) },
})

const stored = z.object({
  verdict: z.enum(REVIEW_VERDICTS),
  data: z.object({ isComplete: z.boolean(), findings: z.string() }),
})

/** The latest review that was posted, and the ids of our requests for changes that still stand. */
export async function recall(
  threads: Threads,
  number: number,
): Promise<{ last: Remembered | undefined; requests: number[] }> {
  const posts = (await threads.marked(number, readMarker)).filter(({ marker }) => marker.mode === MODE)
  const reviews = posts.flatMap(({ id, marker }) => {
    const known = stored.safeParse(marker).data
    const findings = known && unpackFindings(known.data.findings)
    return findings
      ? { ...marker, id, verdict: known.verdict, isComplete: known.data.isComplete, findings }
      : []
  })
  const requests = posts.filter(({ state }) => state === 'CHANGES_REQUESTED').map(({ id }) => id)
  return { last: reviews.at(-1), requests }
}
