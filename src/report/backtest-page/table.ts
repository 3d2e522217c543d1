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

/** Each menu is named for the data attribute that it filters by. */
export const FILTER_SCRIPT = `
const form = document.querySelector('form')
const rows = [...document.querySelectorAll('tbody tr')]
function filter() {
  const words = form.elements.search.value.trim().toLowerCase()
  const menus = [...form.querySelectorAll('select')].filter((menu) => menu.value)
  for (const row of rows) {
    const chosen = menus.every((menu) => row.dataset[menu.name].split(' ').includes(menu.value))
    row.hidden = !chosen || !row.textContent.toLowerCase().includes(words)
  }
  form.elements.shown.value = rows.filter((row) => !row.hidden).length + ' of ' + rows.length
}
form.addEventListener('input', filter)
form.addEventListener('submit', (event) => event.preventDefault())
addEventListener('pageshow', filter)
`

export const pullLink = ({ url }: Backtest, { number }: Replayed): Html =>
  url ? html`<a href="${url}/pull/${number}">#${number}</a>` : html`<b>#${number}</b>`

function menu(name: string, label: string, choices: readonly string[]): Html {
  return html`<select name="${name}" aria-label="${label}">
    <option value="">${label}: any</option>
    ${choices.map((choice) => html`<option>${choice}</option>`)}
  </select>`
}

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
  return html`<section class="card">
    <h2>Every pull request</h2>
    <form>
      <input name="search" type="search" placeholder="Search" aria-label="Search" />
      ${menu('verdict', 'Verdict', verdicts)} ${menu('outcome', 'Outcome', outcomes)}
      ${menu('rule', 'Held by', rules)}
      <output name="shown" class="quiet">${pulls.length} of ${pulls.length}</output>
    </form>
    <div class="scroll">
      <table>
        <thead>
          <tr>
            ${['Number', 'Entry', 'Verdict', 'Outcome', 'Held by'].map((title) => html`<th>${title}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${pulls.toReversed().map((pull) => row(backtest, pull))}
        </tbody>
      </table>
    </div>
  </section>`
}
