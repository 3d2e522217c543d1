// What an author says for a pull request in their own words.
import { BOX, wordingOf, wordsByLine } from '../../../rules/description/words.js'
import { withoutComments } from '../../../rules/model/visible-text.js'
import { shortened } from '../escape.js'

const LONGEST_PITCH = 280
/** Enough for any template and the words behind it. */
const MOST_READ = 20_000

const isForm = (line: string) => line.search(BOX) >= 0 || /^\s*(?:#{1,6}\s|```|~~~|\[[^\]]+\]:\s)/.test(line)

const withoutMarkup = (line: string) =>
  line
    .replace(/!\[[^[\]]*\]\([^()]*\)|<\/?[a-z][a-z\d]*(?:\s[^<>]*)?\/?>|\*\*|`|^[\s>]*(?:[-*+]\s)?/gi, '')
    .replace(/\[([^[\]]*)\]\([^()]*\)/g, '$1')

/** Plain text, without the lines of any of `templates`, and without boxes and headings. */
export function pitchOf(body: string, templates: readonly string[]): string {
  const given = new Set(templates.flatMap(wordsByLine).map((words) => words.join(' ')))
  const own = withoutComments(body.slice(0, MOST_READ))
    .split(/[\r\n]+/)
    .filter((line) => !isForm(line) && wordingOf(line) !== '' && !given.has(wordingOf(line)))
  return shortened(own.map(withoutMarkup).join(' ').replace(/\s+/g, ' ').trim(), LONGEST_PITCH)
}
