// What opens the job summary of a run over many pull requests. It fits a screen, however many they are.
import { forMarkdown } from './escape.js'

export interface OverviewRow {
  /** Plain text. */
  name: string
  pulls: readonly { number: number; url: string }[]
}

const MOST_LINKS = 8
/** Up to this many, a list stands open. */
const SHORT_LIST = 5

export const pullAsMarkdown = ({ number, url }: OverviewRow['pulls'][number]): string =>
  `[#${number}](${encodeURI(url)})`

export function overviewOf(rows: readonly OverviewRow[]): string[] {
  const lines = rows
    .filter(({ pulls }) => pulls.length > 0)
    .map(({ name, pulls }) => {
      const links = [
        ...pulls.slice(0, MOST_LINKS).map(pullAsMarkdown),
        ...(pulls.length > MOST_LINKS ? ['…'] : []),
      ]
      return `| ${forMarkdown(name)} | ${pulls.length} | ${links.join(' ')} |`
    })
  return lines.length > 0 ? [['| | Count | Pull requests |', '|---|--:|---|', ...lines].join('\n')] : []
}

/** `caption` is our own text, and `body` is Markdown. */
export const folded = (caption: string, body: string): string =>
  `<details><summary>${caption}</summary>\n\n${body}\n\n</details>`

/** `items` are Markdown. A long list takes one line until it is opened. */
export function captionedList(caption: string, items: readonly string[]): string[] {
  const list = items.map((item) => `- ${item}`).join('\n')
  if (items.length > SHORT_LIST) return [folded(`${caption} (${items.length})`, list)]
  return items.length > 0 ? [`### ${caption}\n\n${list}`] : []
}
