// A backtest as one page.
import { onlyAddition } from '../../rules/model/change.js'
import { adviceCard } from './backtest-page/advice.js'
import { holdsChart, outcomesChart } from './backtest-page/charts.js'
import { COLUMN_WIDTHS, pastPullLink, pullsTable } from './backtest-page/table.js'
import { figuresOf, isMergedNotTaken, describeReplay, type Backtest, type Figures } from './backtest.js'
import { describeChanges } from './changes.js'
import { html, type Html } from './html.js'
import { notesAsHtml, pageOf } from './page/frame.js'
import { share } from './share.js'

function headline(backtest: Backtest, { taken, outcomes }: Figures): Html {
  const { 'taken-unchanged': unchanged, 'not-taken': notTaken } = outcomes
  const unwanted = backtest.pulls
    .filter(isMergedNotTaken)
    .map(
      (pull) =>
        html`<li>
          ${pastPullLink(backtest, pull)} ${onlyAddition(pull.changes)?.name ?? describeChanges(pull.changes)}
        </li>`,
    )
  return html`<div class="pair">
    <section class="card">
      <h2>Taken, and keeps every rule</h2>
      <p class="figure">${share(taken.wouldMerge, taken.total)}</p>
      <p class="quiet">
        The work that it would have saved. Of those taken unchanged:
        ${share(unchanged.wouldMerge, unchanged.total)}.
        ${taken.mended > 0 ? `In all, ${taken.mended} would land mended.` : ''}
      </p>
    </section>
    <section class="card">
      <h2>Not taken, yet keeps every rule</h2>
      <p class="figure ${unwanted.length > 0 ? 'alarm' : ''}">
        ${share(notTaken.wouldMerge, notTaken.total)}
      </p>
      ${
        unwanted.length > 0
          ? html`<p class="quiet">
                Compliant is not the same as wanted. Read these before you let it merge unattended.
              </p>
              <ul class="names" tabindex="0">
                ${unwanted}
              </ul>`
          : html`<p class="quiet">It would have held all that the maintainers passed over.</p>`
      }
    </section>
  </div>`
}

export function backtestPage(backtest: Backtest): string {
  const figures = figuresOf(backtest.pulls)
  const content = html`<h1>What Listkeeper would have done on ${backtest.name}</h1>
    <p class="quiet">${describeReplay(backtest)} Outcomes are inferred from history.</p>
    ${headline(backtest, figures)} ${notesAsHtml(backtest.notes)}
    <div class="pair">${outcomesChart(figures)} ${holdsChart(figures)}</div>
    ${adviceCard(backtest)} ${pullsTable(backtest, figures)}`
  return pageOf(`Listkeeper backtest: ${backtest.name}`, COLUMN_WIDTHS, content)
}
