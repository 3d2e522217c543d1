// Tells Listkeeper's rewrites of the dashboard from everybody's edits, and finds the edits that no rewrite has taken in.
import type { Revision } from '../io/github/issue-history.js'
import { withPlainEndings } from '../report/card/stored.js'
import { digestOf } from '../report/post.js'

/** `listkeeper` is a bot alone: a person's token edits by hand as well. */
export type EditorRole = 'listkeeper' | 'maintainer' | 'other'

export interface PageRevision extends Revision {
  body: string
  role: EditorRole
}

export interface PageEdit {
  before: string
  after: PageRevision
  /** The page as Listkeeper had last written it. */
  written: string
}

// Version 1. GitHub cannot pin an edit to what was read, so a rewrite names the text that it was made from.
const STAMP = /\s*<!-- listkeeper:page v1 \w+ after (\w+) -->/

const digest = (body: string) => digestOf(withPlainEndings(body))
const stampOf = (body: string) => STAMP.exec(body)?.[0].trim()

export const unstamped = (body: string): string => withPlainEndings(body.replace(STAMP, ''))

export const stamped = (page: string, madeFrom: string): string =>
  `${unstamped(page)}\n\n<!-- listkeeper:page v1 ${digest(page)} after ${digest(madeFrom)} -->`

/** Without `isWhole`, the first revision may be anything. */
function isRewrite(revisions: readonly PageRevision[], at: number, isWhole: boolean): boolean {
  const [before, revision] = [revisions[at - 1], revisions[at]]
  if (!revision || !before) return isWhole
  const stamp = stampOf(revision.body)
  if (stamp === undefined) return revision.role === 'listkeeper'
  return revision.role !== 'other' && stamp !== stampOf(before.body)
}

/** Oldest first. */
export const rewritesIn = (revisions: readonly PageRevision[], isWhole: boolean): PageRevision[] =>
  revisions.filter((_revision, at) => isRewrite(revisions, at, isWhole))

/** The last rewrite, and the edits that it has not seen. Gives `undefined` if that takes older revisions. */
export function sinceLastRewrite(
  revisions: readonly PageRevision[],
  isWhole: boolean,
): { rewrite: PageRevision; edits: PageEdit[] } | undefined {
  const rewrites = rewritesIn(revisions, isWhole)
  const rewrite = rewrites.at(-1)
  if (!rewrite) return undefined
  const at = revisions.indexOf(rewrite)
  const madeFrom = STAMP.exec(rewrite.body)?.[1]
  const seen = revisions.slice(0, at).findLastIndex(({ body }) => digest(body) === madeFrom)
  if (madeFrom && seen < 0 && !isWhole) return undefined

  const edits: PageEdit[] = []
  let [before, written]: (string | undefined)[] = []
  for (const [index, revision] of revisions.entries()) {
    if (rewrites.includes(revision)) written = revision.body
    else if (index > (seen < 0 ? at : seen)) {
      if (before === undefined || written === undefined) return undefined
      edits.push({ before, after: revision, written })
    }
    before = revision.body
  }
  return { rewrite, edits }
}
