const bigrams = (text: string) => Array.from(text.slice(1), (letter, at) => text.charAt(at) + letter)

/**
 * The repositories among `others` that may be `ours` under an earlier name, likeliest first.
 * A forge maps old names to new ones only. A transfer keeps the name and a rename keeps the owner,
 * so those are the ones worth asking about. All are keys, as `keyOf` gives them.
 */
export function possibleFormerNames(ours: string, others: readonly Iterable<string>[]): string[] {
  const host = ours.slice(0, ours.indexOf('/') + 1)
  const [owner, name] = [ours.slice(0, ours.lastIndexOf('/') + 1), ours.slice(ours.lastIndexOf('/'))]
  const pairs = [...new Set(bigrams(name.slice(1)))]
  const scores = new Map<string, number>()
  for (const keys of others) {
    for (const key of keys) {
      if (key.endsWith(name) && key.startsWith(host)) scores.set(key, Number.MAX_SAFE_INTEGER)
      else if (key.startsWith(owner))
        scores.set(key, pairs.filter((pair) => key.includes(pair, owner.length)).length)
    }
  }
  scores.delete(ours)
  return [...scores].sort(([, a], [, b]) => b - a).map(([key]) => key)
}
