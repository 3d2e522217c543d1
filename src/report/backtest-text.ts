// A backtest as plain lines. The caller escapes them.
import { onlyAddition } from '../../rules/model/change.js'
import {
  adviceOpening,
  effectOf,
  groupsWithoutLine,
  heldOf,
  HOW_TO_USE_LINES,
  linesIn,
  type PolicyAdvice,
} from './backtest-advice.js'
import {
  figuresOf,
  isMergedNotTaken,
  describeReplay,
  type Backtest,
  type Figures,
  type Replayed,
} from './backtest.js'
import { describeChanges } from './changes.js'
import { share } from './share.js'

const MOST_NUMBERS = 5

function named({ number, changes }: Replayed): string {
  const entry = onlyAddition(changes)
  return `  #${number}  ${entry ? `${entry.name}  ${entry.url}` : describeChanges(changes)}`
}

/** The newest few. */
function some(numbers: readonly number[]): string {
  const shown = numbers.slice(-MOST_NUMBERS).map((number) => `#${number}`)
  return [...shown.reverse(), ...(numbers.length > MOST_NUMBERS ? ['…'] : [])].join(' ')
}

function adviceLines(advice: readonly PolicyAdvice[]): string[] {
  const lines = linesIn(advice)
  return [
    `Advice: ${adviceOpening(advice)}`,
    ...(lines.length > 0 ? [HOW_TO_USE_LINES] : []),
    ...lines.flatMap((each) => [
      '',
      `  ${each.title}: ${each.held.length} held (${some(each.held)})`,
      `    ${each.line}`,
      `    ${effectOf(each)}`,
    ]),
    ...groupsWithoutLine(advice).flatMap(({ heading, causes }) => [
      '',
      `${heading}:`,
      ...causes.map((each) => `  ${each.title}: ${heldOf(each)} (${some(each.held)})`),
    ]),
  ]
}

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
  const keepers = (tally: Figures['taken']) =>
    `${merges(tally)} keep every rule${tally.mended > 0 ? `, ${tally.mended} of them once mended` : ''}`
  const {
    open,
    'taken-unchanged': unchanged,
    'taken-edited': edited,
    'not-taken': notTaken,
  } = figures.outcomes
  return [
    ...(figures.taken.total > 0
      ? [
          `Of the pull requests that were taken, ${keepers(figures.taken)}.`,
          `  Taken unchanged: ${merges(unchanged)}. Taken with edits: ${merges(edited)}.`,
        ]
      : ['None of these pull requests was taken.']),
    ...(notTaken.total > 0
      ? [`Of those that were not taken, ${keepers(notTaken)}${notTaken.wouldMerge > 0 ? ':' : '.'}`]
      : []),
    ...backtest.pulls.filter(isMergedNotTaken).map(named),
    ...(open.total > 0 ? [`Of those still open, ${keepers(open)}.`] : []),
    '',
    ...holdLines(figures),
    '',
    describeReplay(backtest),
    ...backtest.notes,
    '',
    ...adviceLines(backtest.advice),
  ]
}
