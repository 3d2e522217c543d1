// Whether a line stands between two comments that give a stretch of the file to a program.
import type { ParsedMarkdown } from './parsed.js'

const COMMENT = /<!--([^]{0,500}?)-->/g
const OPENS = /\b(?:begin|start)\b/i
const CLOSES = /\b(?:end|stop)\b/i
const GENERATED = /generated|overwritten|rebuilt|(?:do not|don['’]?t) (?:edit|modify|change)/i

const wordsOf = (comment: string): string[] => comment.toLowerCase().match(/\p{L}{3,}/gu) ?? []

/** Other tools' markers may stand inside, so the closing one must repeat a word of the opening one, or have no other. */
function closes(comment: string, opening: string): boolean {
  const words = wordsOf(comment).filter((word) => !CLOSES.test(word))
  return (
    CLOSES.test(comment.replaceAll('_', ' ')) &&
    (words.length === 0 || words.some((word) => wordsOf(opening).includes(word)))
  )
}

/** The words of the opening comment. `line` counts from 0. */
export function regionNoticeAt(list: ParsedMarkdown, line: number): string | undefined {
  let opening: string | undefined
  for (const { type, content, map } of list.tokens) {
    if (type !== 'html_block' || !map) continue
    for (const [, comment = ''] of content.matchAll(COMMENT)) {
      const isBelow = map[0] > line
      if (opening !== undefined && closes(comment, opening)) {
        if (isBelow) return opening
        opening = undefined
      } else if (!isBelow && OPENS.test(comment.replaceAll('_', ' ')) && GENERATED.test(comment)) {
        opening = comment.replace(/\s+/g, ' ').trim()
      }
    }
  }
  return undefined
}
