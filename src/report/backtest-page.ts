// A backtest as one page that needs nothing beside it.
import { createHash } from 'node:crypto'
import { holdsChart, outcomesChart } from './backtest-page/charts.js'
import { STYLE } from './backtest-page/style.js'
import { FILTER_SCRIPT, pullLink, pullsTable } from './backtest-page/table.js'
import { figuresOf, isMergedNotTaken, scopeOf, type Backtest, type Figures } from './backtest.js'
import { html, Html } from './html.js'
import { share } from './share.js'

const hashOf = (source: string) => `'sha256-${createHash('sha256').update(source).digest('base64')}'`

const inline = (tag: 'style' | 'script', source: string) => new Html(`<${tag}>${source}</${tag}>`)

function headline(backtest: Backtest, { taken, outcomes }: Figures): Html {
  const { 'taken-unchanged': unchanged, 'not-taken': notTaken } = outcomes
  const unwanted = backtest.pulls
    .filter(isMergedNotTaken)
    .map((pull) => html`<li>${pullLink(backtest, pull)} ${pull.changes[0]?.name ?? ''}</li>`)
  return html`<div class="pair">
    <section class="card">
      <h2>Taken, and it would have merged</h2>
      <p class="figure">${share(taken.wouldMerge, taken.total)}</p>
      <p class="quiet">
        The work that it would have saved. Of those taken unchanged:
        ${share(unchanged.wouldMerge, unchanged.total)}.
      </p>
    </section>
    <section class="card">
      <h2>Not taken, yet it would have merged</h2>
      <p class="figure ${unwanted.length > 0 ? 'alarm' : ''}">
        ${share(notTaken.wouldMerge, notTaken.total)}
      </p>
      ${
        unwanted.length > 0
          ? html`<p class="quiet">
                Compliant is not the same as wanted. Read these before you turn merging on.
              </p>
              <ul class="names" tabindex="0">
                ${unwanted}
              </ul>`
          : html`<p class="quiet">It would have merged nothing that the maintainers passed over.</p>`
      }
    </section>
  </div>`
}

export function backtestPage(backtest: Backtest): string {
  const figures = figuresOf(backtest.pulls)
  // Should a contributor's text ever get past the escaping, it can still run and load nothing.
  const allowed = `default-src 'none'; style-src ${hashOf(STYLE)}; script-src ${hashOf(FILTER_SCRIPT)}`
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content="${allowed}" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>Listkeeper backtest: ${backtest.name}</title>
        ${inline('style', STYLE)}
      </head>
      <body>
        <main>
          <h1>What Listkeeper would have done on ${backtest.name}</h1>
          <p class="quiet">${scopeOf(backtest)} Outcomes are inferred from history.</p>
          ${headline(backtest, figures)}
          <ul class="notes quiet">
            ${backtest.notes.map((note) => html`<li>${note}</li>`)}
          </ul>
          <div class="pair">${outcomesChart(figures)} ${holdsChart(figures)}</div>
          ${pullsTable(backtest, figures)}
        </main>
        ${inline('script', FILTER_SCRIPT)}
      </body>
    </html> `.markup
}
