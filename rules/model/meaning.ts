// What a code means beyond its sentence. It is declared beside the messages, and travels with the ledger's row.
import type { Advice, Circumstances } from './advice.js'
import type { Data, Evidence } from './evidence.js'
import type { HoldCause } from './hold-cause.js'
import type { Hold } from './verdict.js'

export interface Meaning<D = Data> {
  /** A maintainer's approval settles it. Without this, it stays held. */
  approvable?: true | ((data: D) => boolean)
  /** What the evidence favours, where a maintainer is asked. */
  advice?: Advice | ((data: D, around: Circumstances) => Advice)
  /** What the author is to do, in place of what the row requires. Empty where the sentence says all. */
  remedy?: string | ((data: D, around: { branch: string; verdict: Hold }) => string)
  /** A decline for this alone does not turn the project down, so it may be proposed again. */
  mayComeBack?: true
  /** How a backtest explains the hold, and what in the policy would lift it. */
  cause?: HoldCause<D>
}

export type Meanings = Partial<Record<string, Meaning>>

/** A rule, a gate, or the row of either. */
export interface Meaningful {
  meanings?: Meanings | undefined
  /** For what a code's own meaning leaves out. Nothing is approvable in bulk. */
  otherwise?: Omit<Meaning, 'approvable' | 'mayComeBack'> | undefined
}

type Messages = Record<string, (...data: never) => Evidence>

/** `messages` is what `defineMessages` gave. It types the codes and their data, so a misspelt one does not compile. */
export const defineMeanings = <M extends Messages>(
  _messages: M,
  meanings: NoInfer<{ [Code in keyof M]?: Meaning<Parameters<M[Code]>[0]> }>,
) => meanings as Meanings

export const meaningOf = ({ meanings, otherwise }: Meaningful, { code }: Evidence): Meaning => ({
  ...otherwise,
  ...meanings?.[code],
})

export function isApprovable(row: Meaningful, answer: Evidence): boolean {
  const { approvable = false } = meaningOf(row, answer)
  return typeof approvable === 'function' ? approvable(answer.data) : approvable
}
