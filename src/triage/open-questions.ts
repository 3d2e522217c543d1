// The findings that are a matter of judgement, and what a maintainer's answer does to them.
import { fail, pass, skipped, type Answer } from '../../rules/model/answer.js'
import { rowOf } from '../../rules/model/row.js'
import { answered, findingKey, rowsWith, type TriageRow } from './rows.js'
import type { Ruling } from './earlier-posts.js'

const ANSWER = 'answer'

/** The other gates want something done on GitHub, such as approving CI, and no answer would do it. */
export const openQuestionsOf = (ledger: readonly TriageRow[]): TriageRow[] =>
  rowsWith('human', ledger).filter(({ kind, id }) => kind === 'rule' || id === 'closing')

function answerOf({ verdict, note }: Ruling): Answer {
  if (verdict === 'merge') return pass('a maintainer accepted it')
  const words = verdict === 'close' ? 'a maintainer turned it down' : 'a maintainer asks for a change'
  return fail(verdict, note ? `${words}: ${note}` : words)
}

/** A ruling settles the open questions that it was asked about. Whatever else holds the pull request still does. */
export function applyRuling(ledger: readonly TriageRow[], ruling: Ruling): TriageRow[] {
  const settled = openQuestionsOf(ledger).filter((finding) => ruling.settles.includes(findingKey(finding)))
  return [
    ...ledger
      .filter((finding) => finding.id !== ANSWER)
      .map((finding) =>
        settled.includes(finding)
          ? answered(finding, skipped(`a maintainer has decided: ${finding.saw}`))
          : finding,
      ),
    {
      ...rowOf({ kind: 'gate', id: ANSWER, required: 'a maintainer’s consent' }, answerOf(ruling)),
      remedy: '',
    },
  ]
}
