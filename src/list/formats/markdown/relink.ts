import { allUrlsOf, type Entry } from '../../../../rules/model/entry.js'

/**
 * The entry's line with `urls` in place of its own, one for one, and every other byte as it was.
 * Gives `undefined` where one that is to change is not spelt out in the line, as behind a reference.
 */
export function withUrls(entry: Entry, urls: readonly string[]): string | undefined {
  const own = allUrlsOf(entry)
  if (own.length !== urls.length) return undefined
  let [written, rest] = ['', entry.source]
  for (const [index, from] of own.entries()) {
    const to = urls[index] ?? from
    // A label may repeat the address, so the target is looked for first.
    const target = rest.indexOf(`](${from}`)
    const at = target < 0 ? rest.indexOf(from) : target + 2
    if (at < 0 && to !== from) return undefined
    if (at < 0) continue
    written += rest.slice(0, at) + to
    rest = rest.slice(at + from.length)
  }
  return written + rest
}
