import { html, type Html } from '../html.js'

interface Bar {
  label: string
  part: number
  whole: number
  /** The class that colours the part. */
  tone: string
}

export function bars(rows: readonly Bar[]): Html {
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
