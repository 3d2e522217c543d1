// Why a pull request is held, in a maintainer's words, and what it would need of the policy.
import type { changeLimits } from './allowance.js'
import type { Entry } from './entry.js'

export type OptionValue = number | boolean | string | string[]

/** A list holds what is to be added to the one in force. With no value, the option would not help. */
export type WantedOption = readonly [key: string, title: string, value: OptionValue | undefined]

export interface HoldCause<D> {
  /** For where no option helps. */
  title?: string
  /** Not even turning a check off would help. */
  underAnyPolicy?: true
  /** The rule is a matter of taste, and may as well be turned off. */
  turnsRuleOff?: true
  /** The key under `changes` that would have to allow as many as were `found`. */
  limit?: keyof typeof changeLimits.shape
  /** The rule's own options that would let this entry through. */
  options?(data: D, entry: Entry): WantedOption[]
}

export const underAnyPolicy = (title: string): HoldCause<unknown> => ({ title, underAnyPolicy: true })

export const liftedBy = (...option: WantedOption): HoldCause<unknown> => ({ options: () => [option] })

export const NO_CHANGE = underAnyPolicy('No change at all')
export const NOT_READ = underAnyPolicy('A change that is too large or too tangled to read')
