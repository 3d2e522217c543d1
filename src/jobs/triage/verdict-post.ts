// The one consolidated post that tells an author the verdict.
import { rowsWith } from '../../../rules/model/ledger.js'
import { allOf } from '../../../rules/model/phrases.js'
import type { Verdict } from '../../../rules/model/verdict.js'
import { authorItemBlocks, outputBlocks, rowAsBullet } from '../../report/author-items.js'
import { changesAsMarkdown, describeChanges } from '../../report/changes.js'
import { forMarkdown } from '../../report/escape.js'
import { composePost, digestOf, type Author } from '../../report/post.js'
import type { Assessment } from './assessment.js'
import {
  answerKey,
  authorItems,
  awaitsOnlyApproval,
  evidenceOf,
  tellingParts,
  type TriageRow,
} from './rows.js'
import { MODE, type MarkedPost, type Notes } from './earlier-posts.js'
import { isSaidBy } from './stored-history.js'

const GREETING = 'Thanks for the pull request!'

const OPENINGS: Record<Verdict, string> = {
  blocked: 'It cannot be reviewed until this is mended:',
  close: 'Sorry: the recommendation is to close it, for the reasons below. A maintainer has the last word.',
  rework: 'It needs these changes before it can be merged. There is no need to open another pull request.',
  human: 'Nothing is asked of you. A maintainer will decide on this:',
  pending: 'Nothing is asked of you for now.',
  merge: 'Nothing is left to change, and the recommendation is to merge. A maintainer has the last word.',
}

const AWAITS_APPROVAL = 'It keeps every rule, and now awaits a maintainer. Nothing is asked of you.'
const MOST_PARTS_SHOWN = 20

/** For all but one new entry, which the diff shows as well: what it was read as, and what proves it. */
function changeBlocks({ changes = [], ledger }: Assessment): string[] {
  const diff = changesAsMarkdown(changes)
  if (diff.length === 0) return []
  const evidence = evidenceOf(ledger)
    .slice(0, MOST_PARTS_SHOWN)
    .map((saw) => `- ${forMarkdown(saw)}`)
  return [
    `What it does: ${forMarkdown(describeChanges(changes))}.`,
    ...diff,
    ...(evidence.length > 0 ? [evidence.join('\n')] : []),
  ]
}

function authorOf({ usedModel, saved }: Assessment): Author {
  const byModel = usedModel === true || saved.modelHadPart === true
  if (saved.ruling) return byModel || saved.isRepaired ? 'modelAndAnswer' : 'answer'
  if (byModel) return 'model'
  return saved.isRepaired ? 'repair' : 'rules'
}

const keysOf = (row: TriageRow) => tellingParts(row).map((part) => answerKey(row.id, part))

/** Changes with the verdict and the author's items. Code that fails when it is run is news on every commit. */
const postKey = ({ verdict, ledger, saved, pull }: Assessment): string =>
  digestOf([verdict, authorItems(ledger).map(keysOf), saved.failedRun && pull.head])

/** Whether `post` says what this assessment would. */
export function saysTheSame(post: MarkedPost, assessment: Assessment): boolean {
  const { pull, verdict, ledger } = assessment
  const asked = authorItems(ledger).map(({ id }) => id)
  return isSaidBy(post, { key: postKey(assessment), head: pull.head, verdict, asked })
}

export function verdictPost(assessment: Assessment, issues: Notes['issues']): string {
  const { verdict, ledger, saved, pull } = assessment
  const items = authorItems(ledger)
  const open =
    verdict === 'human' || verdict === 'rework'
      ? rowsWith('human', ledger).filter(({ id }) => id !== 'approval')
      : []
  const numbers = [...new Set(Object.values(issues))].map((number) => `#${number}`)
  const did = verdict === 'pending' ? (saved.finish?.pushed?.did ?? []) : []
  const repairTried = [assessment, assessment.earlier].some((known) => known.repairTried) || undefined
  const data: Notes = { keys: 2, kept: saved, asked: items.map((item) => item.id), issues, repairTried }
  return composePost(
    authorOf(assessment),
    { mode: MODE, verdict, key: postKey(assessment), head: pull.head, data },
    [
      verdict === 'human' && awaitsOnlyApproval(ledger) ? AWAITS_APPROVAL : OPENINGS[verdict],
      ...authorItemBlocks(items, assessment.changes),
      ...(items.length > 0 && open.length > 0 ? ['A maintainer will decide on the rest:'] : []),
      ...open.flatMap((row) => [rowAsBullet(row), ...outputBlocks(row)]),
      ...changeBlocks(assessment),
      ...(did.length > 0 ? [`Listkeeper ${forMarkdown(allOf(did))}. The branch now awaits CI.`] : []),
      ...(numbers.length > 0 && verdict !== 'blocked'
        ? [`Follow-ups that need not hold up this pull request: ${numbers.join(', ')}.`]
        : []),
    ],
    GREETING,
  )
}
