export type Value = number | boolean | string | string[]

/** What one pull request would need of the policy. */
export interface Need {
  /** Where the value goes, such as `rules`, `format`, `badges`. */
  keys: string[]
  value: Value
}

/** One reason for which a pull request is held. */
export interface Cause {
  /** A policy key such as `format.badges`, or else a rule and the code of its answer. */
  id: string
  title: string
  /** `check`: only turning a check off would help. `none`: it holds under every policy. */
  remedy: Need | 'check' | 'none'
}

export const needOf = ({ remedy }: Cause): Need | undefined =>
  typeof remedy === 'string' ? undefined : remedy
