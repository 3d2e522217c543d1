import { onlyAddition } from '../../../rules/model/change.js'
import { failedRules, holds } from '../../../rules/model/ledger.js'
import { VERDICTS } from '../../../rules/model/verdict.js'
import {
  isMergedNotTaken,
  OUTCOMES,
  wouldMerge,
  type Backtest,
  type Figures,
  type Replayed,
} from '../backtest.js'
import { describeChanges } from '../changes.js'
import { html, type Html } from '../html.js'
import { filteredTable, menu } from '../page/table.js'

export const COLUMN_WIDTHS = `
th:nth-child(1), th:nth-child(3) { width: 5.25rem }
th:nth-child(4) { width: 9rem }
th:nth-child(5) { width: 28% }
`

export const pullLink = ({ url }: Backtest, { number }: Replayed): Html =>
  url ? html`<a href="${url}/pull/${number}">#${number}</a>` : html`<b>#${number}</b>`

function row(backtest: Backtest, pull: Replayed): Html {
  const { changes, verdict, outcome, ledger } = pull
  const entry = onlyAddition(changes)
  const tone = isMergedNotTaken(pull) ? 'alarm' : wouldMerge(pull) ? 'good' : 'held'
  const proposed = entry
    ? html`<b>${entry.name}</b> <span class="quiet">${entry.section}</span> <code>${entry.after ?? ''}</code>`
    : html`<span class="quiet"
        >${describeChanges(changes) || `No change to an entry. Last commit: ${pull.subject}`}</span
      >`
  return html`<tr
    data-verdict="${verdict}"
    data-outcome="${outcome}"
    data-rule="${failedRules(ledger).join(' ')}"
  >
    <td>${pullLink(backtest, pull)}</td>
    <td>${proposed}</td>
    <td><b class="${tone}">${verdict}</b></td>
    <td>${outcome}</td>
    <td>${ledger.filter(holds).map(({ id, saw }) => html`<p><b>${id}</b>: ${saw}</p>`)}</td>
  </tr>`
}

export function pullsTable(backtest: Backtest, figures: Figures): Html {
  const { pulls } = backtest
  const verdicts = VERDICTS.filter((verdict) => pulls.some((pull) => pull.verdict === verdict))
  const outcomes = OUTCOMES.filter((outcome) => figures.outcomes[outcome].total > 0)
  const rules = figures.holds.map((hold) => hold.rule)
  return filteredTable({
    title: 'Every pull request',
    menus: [
      menu('verdict', 'Verdict', verdicts),
      menu('outcome', 'Outcome', outcomes),
      menu('rule', 'Held by', rules),
    ],
    columns: ['Number', 'Entry', 'Verdict', 'Outcome', 'Held by'],
    rows: pulls.toReversed().map((pull) => row(backtest, pull)),
  })
}
