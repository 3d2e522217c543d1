import { onlyAddition } from '../../../rules/model/change.js'
import { failedRules, holds } from '../../../rules/model/ledger.js'
import { allOf } from '../../../rules/model/phrases.js'
import { VERDICTS } from '../../../rules/model/verdict.js'
import {
  isMergedNotTaken,
  landsMended,
  OUTCOMES,
  wouldMerge,
  type Backtest,
  type Figures,
  type Replayed,
} from '../backtest.js'
import { beforeAndAfter, describeChanges } from '../changes.js'
import { html, withCodeSpans, type Html } from '../html.js'
import { filteredTable, menu } from '../page/table.js'

export const COLUMN_WIDTHS = `
th:nth-child(1), th:nth-child(3) { width: 5.25rem }
th:nth-child(4) { width: 9rem }
th:nth-child(5) { width: 28% }
`

export const pastPullLink = ({ url }: Backtest, { number }: Pick<Replayed, 'number'>): Html =>
  url ? html`<a href="${url}/pull/${number}">#${number}</a>` : html`<b>#${number}</b>`

const filesOf = (changes: Replayed['changes']) => [
  ...new Set(changes.flatMap(({ file, translations }) => [file, ...translations])),
]

function proposal({ changes, subject }: Replayed, namesFiles: boolean): Html {
  if (changes.length === 0)
    return html`<span class="quiet">No change to an entry. Last commit: ${subject}</span>`
  const where = namesFiles ? html`<span class="quiet">in ${allOf(filesOf(changes))}</span>` : ''
  const entry = onlyAddition(changes)
  if (entry)
    return html`<b>${entry.name}</b> <span class="quiet">${entry.section}</span> ${where}
      <code>${entry.after ?? ''}</code>`
  return html`<details>
    <summary>${describeChanges(changes)} ${where}</summary>
    ${beforeAndAfter(changes).map((line) => html`<code>${line}</code>`)}
  </details>`
}

function row(backtest: Backtest, pull: Replayed, namesFiles: boolean): Html {
  const { verdict, outcome, ledger } = pull
  const reasons = ledger.filter((each) => holds(each) || each.id === 'repair')
  const tone = isMergedNotTaken(pull) ? 'alarm' : wouldMerge(pull) ? 'good' : 'held'
  return html`<tr
    data-verdict="${verdict}"
    data-outcome="${outcome}"
    data-rule="${failedRules(ledger).join(' ')}"
  >
    <td>${pastPullLink(backtest, pull)}</td>
    <td>${proposal(pull, namesFiles)}</td>
    <td><b class="${tone}">${verdict}</b>${landsMended(pull) ? ' mended' : ''}</td>
    <td>${outcome}</td>
    <td>${reasons.map(({ id, saw }) => html`<p><b>${id}</b>: ${withCodeSpans(saw)}</p>`)}</td>
  </tr>`
}

export function pullsTable(backtest: Backtest, figures: Figures): Html {
  const { pulls } = backtest
  const verdicts = VERDICTS.filter((verdict) => pulls.some((pull) => pull.verdict === verdict))
  const outcomes = OUTCOMES.filter((outcome) => figures.outcomes[outcome].total > 0)
  const namesFiles = filesOf(pulls.flatMap(({ changes }) => changes)).length > 1
  const rules = figures.holds.map((hold) => hold.rule)
  return filteredTable({
    title: 'Every pull request',
    menus: [
      menu('verdict', 'Verdict', verdicts),
      menu('outcome', 'Outcome', outcomes),
      menu('rule', 'Held by', rules),
    ],
    columns: ['Number', 'Changes', 'Verdict', 'Outcome', 'Why'],
    rows: pulls.toReversed().map((pull) => row(backtest, pull, namesFiles)),
  })
}
