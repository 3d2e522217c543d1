// Findings of an earlier review: they are not made again, and they count until they are fixed.
import type { Auditor } from './auditor.js'
import type { FileWithRows } from './files.js'
import { bySeverity, holdsBack, matterOf, type ReviewFinding } from './finding.js'
import { isSameCode, locate } from './quotes.js'
import { inWholeFile } from './rows.js'
import type { ChangeSource } from './source.js'

export interface Earlier {
  head: string
  findings: readonly ReviewFinding[]
}

export interface Present {
  source: ChangeSource
  files: readonly FileWithRows[]
  auditor: Auditor | undefined
  /** The deletion check ran to its end, so what it no longer finds is gone. */
  deletionsAreSettled: boolean
}

/** An earlier finding at its present place. */
interface Followed {
  old: ReviewFinding
  /** Its lines still hold the quoted code, but more than that. */
  wasEdited: boolean
}

/** Gives `undefined` if the change no longer has the code that the finding quotes. */
async function follow(finding: ReviewFinding, { source, files }: Present): Promise<Followed | undefined> {
  const old = { ...finding, isKnown: true }
  const { quote, line } = finding
  const file = files.find(({ path }) => path === finding.file)
  if (!file) {
    // The file may have been renamed.
    const [moved] = files.flatMap(({ path, rows }) => {
      const place = locate(quote, rows, line)
      return place && isSameCode(place.quote, quote) ? { file: path, line: place.line } : []
    })
    return moved && { old: { ...old, ...moved }, wasEdited: false }
  }
  if (file.kind !== 'text' || !quote) return { old, wasEdited: false }
  const text = (await source.fileAt(source.head, file.path))?.text
  const rows = text === undefined ? file.rows : inWholeFile(file.rows, text)
  // A fix may remove a line that the base has, which the diff then still shows.
  const place = locate(quote, finding.isOnRemovedCode ? rows : rows.filter(({ sign }) => sign !== '-'), line)
  return place && { old: { ...old, line: place.line }, wasEdited: !isSameCode(place.quote, quote) }
}

/** A fix may leave the quoted line as it was, and a model may overlook what it once saw. So it is asked. */
async function isFixed({ old, wasEdited }: Followed, present: Present): Promise<boolean> {
  const { auditor, deletionsAreSettled } = present
  if (old.dimension === 'deletions') return deletionsAreSettled
  if (wasEdited) return true
  const part = holdsBack(old) ? await auditor?.partAround(old) : undefined
  const refutation = part && (await auditor?.refute({ finding: old, part }))
  return refutation?.ok === true && refutation.value
}

const overlap = (a: ReviewFinding, b: ReviewFinding) =>
  matterOf(a) === matterOf(b) ||
  (a.file === b.file &&
    a.isOutOfScope === b.isOutOfScope &&
    Math.abs(a.line - b.line) < Math.max(a.quote.split('\n').length, b.quote.split('\n').length) &&
    (a.quote.includes(b.quote) || b.quote.includes(a.quote)))

export async function withEarlier(
  fresh: readonly ReviewFinding[],
  earlier: Earlier,
  present: Present,
): Promise<ReviewFinding[]> {
  const followed = await Promise.all(earlier.findings.map((finding) => follow(finding, present)))
  const known = followed.filter((each) => each !== undefined)
  const isNews = (finding: ReviewFinding) =>
    !known.some(({ old }) => overlap(old, finding) && bySeverity(old, finding) <= 0)
  const news = fresh.filter(isNews)
  const wasPushedTo = earlier.head !== present.source.head

  async function stillStanding(each: Followed): Promise<ReviewFinding[]> {
    const { old } = each
    if (news.some((finding) => overlap(old, finding))) return []
    const again = fresh.find((finding) => overlap(old, finding))
    if (again && bySeverity(again, old) === 0) {
      const { quote, needsDecision } = again
      return [{ ...old, quote, needsDecision: old.needsDecision && needsDecision }]
    }
    if (!wasPushedTo || !(await isFixed(each, present))) return [old]
    return again ? [again] : []
  }

  const all = [...news, ...(await Promise.all(known.map(stillStanding))).flat()].sort(bySeverity)
  return all.filter(
    (finding, index) => all.findIndex((other) => matterOf(other) === matterOf(finding)) === index,
  )
}
