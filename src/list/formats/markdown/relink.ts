import { isMarkdown, type Entry, type MarkdownLine } from '../../../../rules/model/entry.js'
import { flatten } from '../../../../rules/model/inline.js'

/**
 * The entry's line with `urls` in place of its own, one for one, and every other byte as it was.
 * Gives `undefined` where one that is to change is not spelt out in the line, as behind a reference.
 */
export function withUrls({ urls: own, source }: Entry, urls: readonly string[]): string | undefined {
  if (own.length !== urls.length) return undefined
  let [written, rest] = ['', source]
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

/** What a reader sees, but for an address in running text, which is its own label. */
const wordsOf = ({ syntax }: MarkdownLine) =>
  JSON.stringify(
    flatten(
      syntax.parts.map((part) =>
        part.kind === 'link' && part.bare ? { ...part, text: '', children: [] } : part,
      ),
    ).map(({ kind, text }) => [kind, text]),
  )

export const differsInUrlsAlone = (before: MarkdownLine, after: Entry): boolean =>
  isMarkdown(after) && wordsOf(before) === wordsOf(after) && withUrls(before, after.urls) === after.source
