// Whether a repair has mended what a review found.
import { allOf, count } from '../../../../rules/model/phrases.js'
import { asksForChange, placeOf, type ReviewFinding } from '../../review/finding.js'
import type { ChangeReview } from '../../review/review-change.js'
import { INCOMPLETE, Stop } from './stop.js'

const MOST_PLACES_SHOWN = 5

/** Throws `Stop` unless the `second` review, of the repaired branch, clears it of `findings`. */
export function requireMended(findings: readonly ReviewFinding[], second: ChangeReview): void {
  const left = second.findings.filter(asksForChange)
  if (left.length > 0) {
    const places = allOf(left.slice(0, MOST_PLACES_SHOWN).map(placeOf))
    const messages = left.map((finding) => `${placeOf(finding)}: ${finding.message}`).join('\n')
    throw new Stop(
      `${INCOMPLETE}: the second review has ${count(left.length, 'finding')}, at ${places}`,
      messages,
    )
  }
  // A finding is not gone because the audit that made it failed this time.
  const unchecked = second.rows.find(
    (row) => row.status === 'unknown' && findings.some(({ dimension }) => dimension === row.id),
  )
  if (unchecked)
    throw new Stop(`the repair could not be checked: the ${unchecked.id} audit says ${unchecked.saw}`)
}
