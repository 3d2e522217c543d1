// What `--fix` did, or could do, as plain lines.
import { count } from '../../../rules/model/phrases.js'
import type { Audit, Mend } from '../audit.js'
import type { Line } from './text.js'

const entries = (amount: number) => count(amount, 'entry', 'entries')

const graceHint = ({ findings }: Audit): Line[] =>
  findings.some(({ kind }) => kind === 'failing')
    ? [{ text: 'A failing link is not removed yet. With --grace-days 0 it counts as dead now.' }]
    : []

export const offerLines = (audit: Audit, planned: readonly Mend[]): Line[] => [
  ...(planned.length > 0 ? [{ text: `Run again with --fix to mend ${entries(planned.length)}.` }] : []),
  ...graceHint(audit),
]

export function fixedLines(audit: Audit, planned: readonly Mend[], made: readonly Mend[]): Line[] {
  const left = planned.length - made.length
  const why = 'The file is generated, the link is a reference, or the change would disturb other lines.'
  return [
    { text: '' },
    { text: made.length > 0 ? `Mended ${entries(made.length)}:` : 'Nothing was changed.', tone: 'good' },
    ...made.map(({ kind, name }) => ({ text: `  ${kind === 'remove' ? 'removed ' : 'relinked'}  ${name}` })),
    ...(left > 0 ? [{ text: `${entries(left)} must be mended by hand. ${why}` }] : []),
    ...graceHint(audit),
  ]
}
