// Puts a review on its pull request, by the best way that GitHub accepts.
import { count } from '../../../rules/model/phrases.js'
import type { GitHub } from '../../io/github/client.js'
import { isGitHubError } from '../../io/github/errors.js'
import { postLineComment, readLineComments } from '../../io/github/line-comments.js'
import { postComment, postReview } from '../../io/github/posting.js'
import { composePost, digestOf, readMarker, type Author, type Marker } from '../../report/post.js'
import { ledgerAsMarkdown } from '../../report/summary.js'
import { isSerious, matterOf, type ReviewFinding } from './finding.js'
import type { ChangeReview } from './review-change.js'
import {
  byFile,
  callFor,
  describeUsage,
  findingAsMarkdown,
  headline,
  numbered,
  stillStanding,
} from './wording.js'

export interface Posting {
  number: number
  review: ChangeReview
  marker: Marker
  reviewer: string
  requestChanges: boolean
}

/** Of the new findings, all of which are in the body. */
export interface CommentCounts {
  inline: number
  bodyOnly: number
  /** Of `bodyOnly`, those that GitHub would not take on their lines. */
  refused: number
}

const authorOf = ({ dimension }: ReviewFinding): Author => (dimension === 'deletions' ? 'rules' : 'model')

const ifRefused = (error: unknown): false => {
  if (!isGitHubError(error, 'refused')) throw error
  return false
}

export const describeCounts = ({ inline, bodyOnly, refused }: CommentCounts): string =>
  `${count(inline, 'finding')} posted inline and ${bodyOnly} only in the review’s body` +
  (refused > 0 ? ` (degraded: GitHub refused ${count(refused, 'line comment')}).` : '.')

function lineCommentOf(finding: ReviewFinding, { mode, verdict, head }: Marker) {
  const marker = { mode, verdict, head, key: digestOf([head, matterOf(finding)]) }
  const body = composePost(authorOf(finding), marker, findingAsMarkdown(finding))
  return { path: finding.file, line: finding.line, body }
}

function bodyOf(
  { review, marker, reviewer }: Posting,
  counts: CommentCounts,
  refused: readonly ReviewFinding[],
) {
  const news = review.findings.filter(({ isKnown }) => !isKnown)
  const isByModel = review.usage.calls > 0 || review.findings.some((found) => authorOf(found) === 'model')
  // Before the author mends anything, someone should say whether the change is wanted.
  const needsPerson = review.verdict === 'needs_human' || news.some(({ isOutOfScope }) => isOutOfScope)
  return composePost(isByModel ? 'model' : 'rules', marker, [
    headline(review),
    ...(needsPerson ? [callFor(reviewer)] : []),
    ...(news.length > 0 ? [describeCounts(counts)] : []),
    ...stillStanding(review.findings.filter(({ isKnown }) => isKnown)),
    ...numbered(news),
    ...(refused.length > 0 ? ['### Degraded: the refused line comments, by file', ...byFile(refused)] : []),
    `### What was checked\n\n${ledgerAsMarkdown(review.rows)}`,
    describeUsage(review.usage),
  ])
}

/** Gives the findings that GitHub refused. Those that a cut-off run already posted are not sent again. */
async function postOneByOne(github: GitHub, { number, marker }: Posting, findings: readonly ReviewFinding[]) {
  const keyIn = ({ body }: { body: string }) => readMarker(body)?.key
  const posted = new Set((await readLineComments(github, number)).map(keyIn))
  const refused: ReviewFinding[] = []
  for (const finding of findings) {
    const comment = lineCommentOf(finding, marker)
    if (posted.has(keyIn(comment))) continue
    const isPosted = await postLineComment(github, number, marker.head, comment).then(() => true, ifRefused)
    if (!isPosted) refused.push(finding)
  }
  return refused
}

export async function publishReview(github: GitHub, posting: Posting): Promise<CommentCounts> {
  const { number, review, marker, requestChanges } = posting
  const news = review.findings.filter(({ isKnown }) => !isKnown)
  const inline = news.filter((finding) => isSerious(finding) && finding.isInHunk)
  const draft = (refused: readonly ReviewFinding[]) => {
    const placed = inline.length - refused.length
    const counts = { inline: placed, bodyOnly: news.length - placed, refused: refused.length }
    return { counts, body: bodyOf(posting, counts, refused) }
  }
  const submit = (body: string, findings: readonly ReviewFinding[]) => {
    const comments = findings.map((finding) => lineCommentOf(finding, marker))
    return postReview(github, number, { commit: marker.head, body, requestChanges, comments }).catch(
      ifRefused,
    )
  }

  const whole = draft([])
  if (inline.length > 0 && (await submit(whole.body, inline))) return whole.counts
  // The body goes last: it says where the findings went, and its marker says that the commit is done.
  const { body, counts } = inline.length > 0 ? draft(await postOneByOne(github, posting, inline)) : whole
  if (!(await submit(body, []))) await postComment(github, number, body)
  return counts
}
