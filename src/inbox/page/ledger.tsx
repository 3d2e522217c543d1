import { count } from '../../../rules/model/phrases.js'
import type { LedgerRow } from '../../../rules/model/row.js'
import { Icon } from './icon.js'
import type { Look } from './parts.js'

const LOOKS: Record<LedgerRow['status'], Look> = {
  pass: { tone: 'good', icon: 'tick' },
  fail: { tone: 'bad', icon: 'cross' },
  unknown: { tone: 'warn', icon: 'help' },
  skipped: { tone: 'plain', icon: 'dash' },
}

const holds = ({ status }: LedgerRow) => status === 'fail' || status === 'unknown'

const Rows = ({ rows }: { rows: readonly LedgerRow[] }) => (
  <ul>
    {rows.map((row) => (
      <li key={row.id} class={LOOKS[row.status].tone}>
        <Icon name={LOOKS[row.status].icon} />
        <strong>
          {row.id}
          <span class="unseen">: {row.status}</span>
        </strong>
        <span>
          {row.saw}
          {holds(row) && <small>Required: {row.required}</small>}
        </span>
      </li>
    ))}
  </ul>
)

/** The missing approval is left out, since that is what the page asks for. */
export function LedgerTable({ ledger }: { ledger: readonly LedgerRow[] }) {
  const held = ledger.filter((row) => holds(row) && row.id !== 'approval')
  const skipped = ledger.filter(({ status }) => status === 'skipped')
  return (
    <section class="ledger">
      <h3>Ledger</h3>
      <Rows rows={[...held, ...ledger.filter(({ status }) => status === 'pass')]} />
      {skipped.length > 0 && (
        <details>
          <summary>{count(skipped.length, 'check')} off or skipped</summary>
          <Rows rows={skipped} />
        </details>
      )}
    </section>
  )
}
