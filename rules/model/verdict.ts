/** Where several apply the earliest wins, so the author fixes what they can before the maintainer looks. */
export const VERDICTS = ['blocked', 'close', 'rework', 'human', 'pending', 'merge'] as const

export type Verdict = (typeof VERDICTS)[number]
export type Hold = Exclude<Verdict, 'merge'>

export const gravest = (verdicts: readonly Verdict[]): Verdict =>
  VERDICTS.find((verdict) => verdicts.includes(verdict)) ?? 'merge'
