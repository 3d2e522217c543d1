// How alike two pieces of code are, whatever their layout.

/** The lines that say something, without their white space or the punctuation that formatters change. */
export const essenceOf = (lines: readonly string[]): string[] =>
  lines
    .map((line) => line.replace(/\s+|[;,]\s*$/g, '').replaceAll("'", '"'))
    .filter((line) => /[\p{L}\p{N}]/u.test(line))

export const weightOf = (essence: readonly string[]): number =>
  essence.reduce((sum, { length }) => sum + length, 0)

/** The share of `essence`, by length, for which `isThere` holds. */
export const shareOf = (essence: readonly string[], isThere: (line: string) => boolean): number =>
  weightOf(essence.filter(isThere)) / (weightOf(essence) || 1)

export function tally(items: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>()
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1)
  return counts
}

function wordPairs(lines: readonly string[]): string[] {
  const words = lines.join('\n').match(/[\p{L}\p{N}_]+/gu) ?? []
  return words.map((word, index) => `${words[index - 1] ?? ''} ${word}`)
}

/** From 0 to 1: Dice's coefficient over pairs of neighbouring words. */
export function likeness(a: readonly string[], b: readonly string[]): number {
  const [ours, theirs] = [wordPairs(a), wordPairs(b)]
  const available = tally(theirs)
  let shared = 0
  for (const [pair, amount] of tally(ours)) shared += Math.min(amount, available.get(pair) ?? 0)
  return (2 * shared) / (ours.length + theirs.length || 1)
}
