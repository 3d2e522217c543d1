// The comment on a pull request that has landed mended.
import { markedLines } from './diff-lines.js'
import { codeBlock, forMarkdown } from './escape.js'
import { disclaimer } from './post.js'

export interface LandedRepair {
  /** That of the pull request. */
  url: string
  commit: string
  /** What was mended, as the ledger says it. A later run does not know. */
  saw?: string
  /** The maintainer, if one amended the entry. */
  amendedBy?: string | undefined
  lines: { removed: string[]; added: string[] }
}

export const LATER_PUSH =
  '**Your latest push came while the commit before it was landing, and is not in the list.** Update your branch to have the rest checked, or open a new pull request if this one is closed.'

const MOST_LINES = 10

function whatChanged({ saw, amendedBy }: LandedRepair): string {
  if (saw === undefined) return 'This is what landed:'
  return amendedBy
    ? `${forMarkdown(amendedBy)} approved it, and Listkeeper ${forMarkdown(saw)}.`
    : `To spare you another round, Listkeeper ${forMarkdown(saw)}. No word of yours was changed.`
}

export function repairPost(landed: LandedRepair): string {
  const { url, commit, lines, amendedBy } = landed
  const link = encodeURI(url.replace(/\/pull\/\d+$/, `/commit/${commit}`))
  const marked = (mark: string, some: string[]) =>
    some.slice(0, MOST_LINES).flatMap((source) => markedLines(mark, source))
  const diff = [...marked('-', lines.removed), ...marked('+', lines.added)]
  return [
    `Thanks for the contribution! It is in the list now, as [${commit.slice(0, 7)}](${link}), with you as its co-author.`,
    whatChanged(landed),
    ...(diff.length > 0 ? [codeBlock(diff.join('\n'), 'diff')] : []),
    'GitHub shows this pull request as closed, not merged, because the mended change landed as a commit of its own. Your branch is as you left it.',
    disclaimer(amendedBy ? 'answer' : 'rules'),
  ].join('\n\n')
}
