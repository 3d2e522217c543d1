// The comment on a pull request that has landed mended.
import { codeBlock, forMarkdown } from './escape.js'
import { disclaimer } from './post.js'

export interface LandedRepair {
  /** That of the pull request. */
  url: string
  commit: string
  /** What was mended, as the ledger says it. */
  saw: string
  lines: { removed: string[]; added: string[] }
}

const MOST_LINES = 10
const LONGEST_LINE = 2000

export function repairPost({ url, commit, saw, lines }: LandedRepair): string {
  const link = encodeURI(url.replace(/\/pull\/\d+$/, `/commit/${commit}`))
  const marked = (mark: string, some: string[]) =>
    some.slice(0, MOST_LINES).map((line) => `${mark} ${line.slice(0, LONGEST_LINE)}`)
  const diff = [...marked('-', lines.removed), ...marked('+', lines.added)]
  return [
    disclaimer('rules'),
    `Thanks for the contribution! It is in the list now, as [${commit.slice(0, 7)}](${link}), with you as its co-author.`,
    `To spare you another round, Listkeeper ${forMarkdown(saw)}. No word of yours was changed.`,
    ...(diff.length > 0 ? [codeBlock(diff.join('\n'), 'diff')] : []),
    'GitHub shows this pull request as closed, not merged, because the mended change landed as a commit of its own. Your branch is as you left it.',
  ].join('\n\n')
}
