import {
  adviceOpening,
  effectOf,
  groupsWithoutLine,
  heldOf,
  HOW_TO_USE_LINES,
  linesIn,
  type AdvisedLine,
} from '../backtest-advice.js'
import type { Backtest } from '../backtest.js'
import { html, withCodeSpans, type Html } from '../html.js'
import { pastPullLink } from './table.js'

export function adviceCard(backtest: Backtest): Html {
  const { advice } = backtest
  const links = (label: string, numbers: readonly number[]) =>
    numbers.length > 0
      ? html`<p class="quiet">
          ${label}: ${numbers.map((number) => html`${pastPullLink(backtest, { number })} `)}
        </p>`
      : []
  const withLine = (each: AdvisedLine) =>
    html`<details>
      <summary>
        <b>${withCodeSpans(each.title)}</b>: ${each.held.length} held. This line ${effectOf(each)}.
        <code class="line">${each.line}</code>
      </summary>
      ${links('Held', each.held)} ${links('Let in, taken', each.letsIn.taken)}
      ${links('Let in, not taken', each.letsIn.notTaken)} ${links('Let in, still open', each.letsIn.open)}
    </details>`
  const groups = groupsWithoutLine(advice).map(
    ({ heading, causes }) =>
      html`<h3>${heading}</h3>
        ${causes.map(
          (cause) =>
            html`<details>
              <summary>${withCodeSpans(cause.title)}: ${heldOf(cause)}</summary>
              ${links('Held, taken', cause.held)} ${links('Held, not taken', cause.heldNotTaken)}
            </details>`,
        )}`,
  )
  const lines = linesIn(advice)
  return html`<section class="card advice">
    <h2>Advice</h2>
    <p class="quiet">${adviceOpening(advice)} ${lines.length > 0 ? HOW_TO_USE_LINES : ''}</p>
    ${lines.map(withLine)} ${groups}
  </section>`
}
