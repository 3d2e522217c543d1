import { OUTCOMES, type Figures } from '../backtest.js'
import { html, type Html } from '../html.js'
import { bars } from '../page/bars.js'

export function outcomesChart({ outcomes }: Figures): Html {
  const rows = OUTCOMES.filter((outcome) => outcomes[outcome].total > 0).map((outcome) => ({
    label: outcome,
    part: outcomes[outcome].wouldMerge,
    whole: outcomes[outcome].total,
    tone: outcome === 'not-taken' ? 'alarm' : 'good',
  }))
  return html`<section class="card">
    <h2>Merges by outcome</h2>
    <p class="quiet">What the maintainers did. In colour, those that keep every rule.</p>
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
