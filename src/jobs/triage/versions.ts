// How far one version is from another.

/** From the most harmless to the least. */
export const STEPS = [
  'patch',
  'minor',
  'unreadable',
  'pre-release',
  'downgrade',
  'early-minor',
  'major',
] as const

export type VersionStep = (typeof STEPS)[number]

/** One version, perhaps behind an operator such as `^` or `~>`. A range with two ends is none. */
const VERSION = /^(?:[\^~=>]{1,2} ?)?v?(\d{1,9}(?:\.\d{1,9})*)([-+.][\w.+-]*|(?:a|b|rc)\d+)?$/i
const PRE_RELEASE = /(?<![a-z])(?:a|b|alpha|beta|rc|pre|preview|dev|next|canary|nightly|snapshot)(?![a-z])/i

function parse(text: string) {
  const [, numbers, suffix = ''] = VERSION.exec(text.trim()) ?? []
  return numbers === undefined ? undefined : { parts: numbers.split('.').map(Number), suffix }
}

export function stepBetween(from: string, to: string): VersionStep {
  const [before, after] = [parse(from), parse(to)]
  if (!before || !after) return 'unreadable'
  if (PRE_RELEASE.test(after.suffix)) return 'pre-release'
  const length = Math.max(before.parts.length, after.parts.length)
  const changes = Array.from({ length }, (_, at) => (after.parts[at] ?? 0) - (before.parts[at] ?? 0))
  const place = changes.findIndex((change) => change !== 0)
  if ((changes[place] ?? 0) < 0) return 'downgrade'
  if (place === 0) return 'major'
  if (place === 1 && after.parts[0] === 0) return 'early-minor'
  // A suffix may name another image, as `-alpine` does, or a commit.
  if (place < 0 || before.suffix !== after.suffix) return 'unreadable'
  return place === 1 ? 'minor' : 'patch'
}
