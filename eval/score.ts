// Reviews of the cases -> precision and recall.
export interface Trial {
  faultLine: number | undefined
  /** The lines of the review's findings, of any severity. */
  lines: number[]
  isComplete: boolean
}

/** A finding may point at the line that causes the fault, or at its neighbour that shows it. */
export const hitsOf = ({ faultLine, lines }: Trial): number =>
  lines.filter((line) => faultLine !== undefined && Math.abs(line - faultLine) <= 1).length

function ratio(part: number, whole: number): string {
  return `${whole === 0 ? 'undefined' : `${Math.round((100 * part) / whole)}%`} (${part} of ${whole})`
}

export function scoreOf(trials: readonly Trial[]): Record<string, string> {
  const sum = (amount: (trial: Trial) => number) => trials.reduce((total, trial) => total + amount(trial), 0)
  const faulty = trials.filter(({ faultLine }) => faultLine !== undefined)
  const clean = trials.filter(({ faultLine }) => faultLine === undefined)
  const findings = sum(({ lines }) => lines.length)
  return {
    precision: ratio(sum(hitsOf), findings),
    recall: ratio(faulty.filter((trial) => hitsOf(trial) > 0).length, faulty.length),
    'clean twins with a finding': ratio(clean.filter(({ lines }) => lines.length > 0).length, clean.length),
    'reviews in which every audit ran': ratio(
      trials.filter(({ isComplete }) => isComplete).length,
      trials.length,
    ),
  }
}
