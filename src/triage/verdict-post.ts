// The one consolidated post that tells an author the verdict.
import { allOf } from '../../rules/model/phrases.js'
import type { Verdict } from '../../rules/model/verdict.js'
import { codeBlock, forMarkdown } from '../report/escape.js'
import { composePost, keyOf, type Author } from '../report/post.js'
import { suggestionsAsMarkdown } from '../report/summary.js'
import type { Decision } from './decision.js'
import { authorItems, findingKey, rowsWith, type TriageRow } from './rows.js'
import { MODE, type Notes } from './earlier-posts.js'

const OPENINGS: Record<Verdict, string> = {
  blocked: 'This pull request cannot be reviewed yet:',
  close: 'The recommendation is to close this pull request. A maintainer has the last word.',
  rework: 'Thanks for the pull request. It needs these changes before it can be merged:',
  human: 'This pull request is left to a maintainer, for these reasons:',
  pending: 'Nothing is asked of you for now.',
  merge: 'Nothing is left to change, and the recommendation is to merge. A maintainer has the last word.',
}

const bullet = ({ id, saw }: TriageRow) => `- **${id}**: ${forMarkdown(saw)}`

export const outputBlocks = ({ output }: Pick<TriageRow, 'output'>): string[] =>
  output ? [codeBlock(output, 'text')] : []

/** A finding with what to do about it, as Markdown blocks. */
export function itemBlocks(finding: TriageRow): string[] {
  const { remedy = `Required: ${finding.required}.` } = finding
  return [
    remedy ? `${bullet(finding)}\\\n  ${forMarkdown(remedy)}` : bullet(finding),
    ...outputBlocks(finding),
    ...suggestionsAsMarkdown([finding]),
  ]
}

function authorOf({ usedModel, saved }: Decision): Author {
  if (saved.ruling) return usedModel ? 'modelAndAnswer' : 'answer'
  return usedModel ? 'model' : 'rules'
}

/** Changes with the verdict and the author's items. Code that fails when it is run is news on every commit. */
export const postKey = ({ verdict, ledger, saved, pull }: Decision): string =>
  keyOf([verdict, authorItems(ledger).map(findingKey), saved.failedRun && pull.head])

export function verdictPost(decision: Decision, issues: Notes['issues']): string {
  const { verdict, ledger, saved, pull } = decision
  const items = authorItems(ledger)
  const open = verdict === 'human' || verdict === 'rework' ? rowsWith('human', ledger) : []
  const numbers = [...new Set(Object.values(issues))].map((number) => `#${number}`)
  const did = verdict === 'pending' ? (saved.finish?.pushed?.did ?? []) : []
  const repairTried = [decision, decision.earlier].some((known) => known.repairTried) || undefined
  const data: Notes = { kept: saved, asked: items.map((item) => item.id), issues, repairTried }
  return composePost(
    authorOf(decision),
    { mode: MODE, verdict, key: postKey(decision), head: pull.head, data },
    [
      OPENINGS[verdict],
      ...items.flatMap(itemBlocks),
      ...(items.length > 0 && open.length > 0 ? ['A maintainer will decide on the rest:'] : []),
      ...open.flatMap((finding) => [bullet(finding), ...outputBlocks(finding)]),
      ...(did.length > 0 ? [`Listkeeper ${forMarkdown(allOf(did))}. The branch now awaits CI.`] : []),
      ...(numbers.length > 0 && verdict !== 'blocked'
        ? [`Follow-ups that need not hold up this pull request: ${numbers.join(', ')}.`]
        : []),
    ],
  )
}
