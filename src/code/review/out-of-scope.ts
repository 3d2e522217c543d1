// A change is out of the project's scope only where the project has said so. A model's taste is no ground.
import type { ReviewFinding } from './finding.js'
import type { Document } from './source.js'

/** In letters and digits. Any document would hold a shorter one. */
const SHORTEST_GROUND = 12
const LONGEST_GROUND = 300

/** A model joins wrapped lines, and leaves out Markdown's marks. */
const lettersOf = (text: string) => text.replace(/[^\p{L}\p{N}]+/gu, '').toLowerCase()

/** Gives `undefined` unless one of `standards` has the words of `ground`. */
export function outOfScope(
  finding: ReviewFinding,
  ground: string,
  standards: readonly Document[],
): ReviewFinding | undefined {
  const letters = lettersOf(ground)
  const source = standards.find(({ text }) => lettersOf(text).includes(letters))
  if (!source || letters.length < SHORTEST_GROUND) return undefined
  const words = ground.trim().replace(/\s+/g, ' ')
  const quoted = words.length > LONGEST_GROUND ? `${words.slice(0, LONGEST_GROUND)}…` : words
  return {
    ...finding,
    message: `This may be out of the project’s scope. \`${source.path}\` says: “${quoted}” ${finding.message}`,
    // Grave enough to be checked a second time, and never the author's to mend.
    severity: 'moderate',
    needsDecision: true,
    isOutOfScope: true,
  }
}
