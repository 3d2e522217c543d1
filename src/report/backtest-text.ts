// A backtest as plain lines. The caller escapes them.
import {
  figuresOf,
  isMergedNotTaken,
  scopeOf,
  type Backtest,
  type Figures,
  type Replayed,
} from './backtest.js'
import { share } from './share.js'

const named = ({ number, changes: [first] }: Replayed) =>
  `  #${number}  ${first?.name ?? ''}  ${first?.url ?? ''}`

function holdLines({ holds }: Figures): string[] {
  if (holds.length === 0) return ['No rule held anything.']
  const row = (rule: string, held: number | string, taken: number | string) =>
    `${rule.padEnd(16)}${String(held).padStart(6)}${String(taken).padStart(16)}`
  return [
    row('Holds by rule', 'held', 'of them taken'),
    ...holds.map(({ rule, held, taken }) => row(`  ${rule}`, held, taken)),
  ]
}

export function backtestLines(backtest: Backtest): string[] {
  const figures = figuresOf(backtest.pulls)
  const merges = ({ wouldMerge, total }: Figures['taken']) => share(wouldMerge, total)
  const {
    open,
    'taken-unchanged': unchanged,
    'taken-edited': edited,
    'not-taken': notTaken,
  } = figures.outcomes
  return [
    `Of the pull requests that were taken, it would have merged ${merges(figures.taken)}.`,
    `  Taken unchanged: ${merges(unchanged)}. Taken with edits: ${merges(edited)}.`,
    `Of those that were not taken, it would have merged ${merges(notTaken)}${notTaken.wouldMerge > 0 ? ':' : '.'}`,
    ...backtest.pulls.filter(isMergedNotTaken).map(named),
    ...(open.total > 0 ? [`Of those still open, it would merge ${merges(open)}.`] : []),
    '',
    ...holdLines(figures),
    '',
    scopeOf(backtest),
    ...backtest.notes,
  ]
}
