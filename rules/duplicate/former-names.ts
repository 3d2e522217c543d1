/** One request's worth of look-ups. */
const MOST_CANDIDATES = 50

const bigrams = (text: string) => Array.from(text.slice(1), (letter, at) => text.charAt(at) + letter)

/**
 * The repositories among `others` that may be one of `ours` under an earlier name, likeliest first.
 * GitHub maps old names to new ones only. A transfer keeps the name and a rename keeps the owner,
 * so those are the ones worth asking about. All names are lower-case `owner/name`.
 */
export function possibleFormerNames(ours: readonly string[], others: Iterable<string>): string[] {
  const split = (name: string) =>
    [name.slice(0, name.lastIndexOf('/')), name.slice(name.lastIndexOf('/') + 1)] as const
  const owners = new Set(ours.map((name) => split(name)[0]))
  const repos = new Set(ours.map((name) => split(name)[1]))
  const pairs = [...new Set([...repos].flatMap(bigrams))]
  const scored = [...new Set(others)].flatMap((name) => {
    const [owner, repo] = split(name)
    if (ours.includes(name) || !name.startsWith('github.com/')) return []
    if (repos.has(repo)) return [{ name, score: Number.MAX_SAFE_INTEGER }]
    return owners.has(owner) ? [{ name, score: pairs.filter((pair) => repo.includes(pair)).length }] : []
  })
  return scored
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_CANDIDATES)
    .map(({ name }) => name)
}
