import { OUTCOMES, type Figures } from '../backtest.js'
import { html, type Html } from '../html.js'

interface Bar {
  label: string
  part: number
  whole: number
  /** The class that colours the part. */
  tone: string
}

function bars(rows: readonly Bar[]): Html {
  const longest = Math.max(1, ...rows.map((row) => row.whole))
  const width = (amount: number) => `${((100 * amount) / longest).toFixed(2)}%`
  const bar = ({ label, part, whole, tone }: Bar) =>
    html`<span>${label}</span>
      <svg aria-hidden="true">
        <rect class="rest" height="100%" width="${width(whole)}" />
        <rect class="${tone}" height="100%" width="${width(part)}" />
      </svg>
      <span class="amount">${part} of ${whole}</span>`
  return html`<div class="bars">${rows.map(bar)}</div>`
}

export function outcomesChart({ outcomes }: Figures): Html {
  const rows = OUTCOMES.filter((outcome) => outcomes[outcome].total > 0).map((outcome) => ({
    label: outcome,
    part: outcomes[outcome].wouldMerge,
    whole: outcomes[outcome].total,
    tone: outcome === 'not-taken' ? 'alarm' : 'good',
  }))
  return html`<section class="card">
    <h2>Merges by outcome</h2>
    <p class="quiet">What the maintainers did. In colour, those that it would have merged.</p>
    ${bars(rows)}
  </section>`
}

export function holdsChart({ holds }: Figures): Html {
  const rows = holds.map(({ rule, held, taken }) => ({ label: rule, part: taken, whole: held, tone: 'held' }))
  const caption = 'What each rule held. In colour, those that the maintainers took anyway.'
  return html`<section class="card">
    <h2>Holds by rule</h2>
    <p class="quiet">${rows.length > 0 ? caption : 'No rule held anything.'}</p>
    ${bars(rows)}
  </section>`
}
