// Findings of an earlier review: they are not made again, and they count until they are fixed.
import type { Auditor } from './auditor.js'
import type { FileDiff } from './files.js'
import { bySeverity, holdsBack, placeOf, type Finding } from './finding.js'
import { locate } from './quotes.js'
import { inWholeFile } from './rows.js'
import type { ChangeSource } from './source.js'

export interface Earlier {
  head: string
  findings: readonly Finding[]
}

export interface Present {
  source: ChangeSource
  files: readonly FileDiff[]
  auditor: Auditor | undefined
  /** The deletion check ran to its end, so what it no longer finds is gone. */
  deletionsAreSettled: boolean
}

/** The finding at its present place. `undefined` if the change no longer has the code that it quotes. */
async function follow(finding: Finding, { source, files }: Present): Promise<Finding | undefined> {
  const file = files.find(({ path }) => path === finding.file)
  const known = { ...finding, isKnown: true }
  if (file && (file.kind !== 'text' || !finding.quote)) return known
  if (!file) {
    const renamed = files.find(
      ({ rows }) => locate(finding.quote, rows, finding.line)?.quote === finding.quote,
    )
    const place = renamed && locate(finding.quote, renamed.rows, finding.line)
    return renamed && place && { ...known, file: renamed.path, line: place.line }
  }
  const text = (await source.fileAt(source.head, file.path))?.text
  const place = locate(
    finding.quote,
    text === undefined ? file.rows : inWholeFile(file.rows, text),
    finding.line,
  )
  return place && { ...known, line: place.line }
}

/** A fix may leave the quoted line as it was, and a model may overlook what it once saw. So it is asked. */
async function isFixed(finding: Finding, { auditor, deletionsAreSettled }: Present): Promise<boolean> {
  if (finding.dimension === 'deletions') return deletionsAreSettled
  const part = holdsBack(finding) ? await auditor?.partAround(finding) : undefined
  const refutation = part && (await auditor?.refute({ finding, part }))
  return refutation?.ok === true && refutation.value
}

const overlap = (a: Finding, b: Finding) =>
  placeOf(a) === placeOf(b) ||
  (a.file === b.file &&
    Math.abs(a.line - b.line) < Math.max(a.quote.split('\n').length, b.quote.split('\n').length) &&
    (a.quote.includes(b.quote) || b.quote.includes(a.quote)))

export async function withEarlier(
  fresh: readonly Finding[],
  earlier: Earlier,
  present: Present,
): Promise<Finding[]> {
  const followed = await Promise.all(earlier.findings.map((finding) => follow(finding, present)))
  const known = followed.filter((finding) => finding !== undefined)
  const isNews = (finding: Finding) =>
    !known.some((old) => overlap(old, finding) && bySeverity(old, finding) <= 0)
  const news = fresh.filter(isNews)
  const wasPushedTo = earlier.head !== present.source.head
  const standing = await Promise.all(
    known.map(async (old) => {
      if (news.some((finding) => overlap(old, finding))) return []
      const again = fresh.find((finding) => overlap(old, finding))
      if (again && bySeverity(again, old) === 0) {
        return [{ ...old, needsDecision: old.needsDecision && again.needsDecision }]
      }
      if (!wasPushedTo || !(await isFixed(old, present))) return [old]
      return again ? [again] : []
    }),
  )
  return [...news, ...standing.flat()]
}
