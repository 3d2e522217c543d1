type Value = string | number | boolean | undefined | readonly string[] | readonly number[]

export type Data = Record<string, Value>

/** What a check saw. Code reads `code` and `data`; the sentence is for people alone. */
export interface Evidence {
  code: string
  data: Data
  /** It may quote a stranger. It is plain text, and whatever shows it escapes it. */
  saw: string
}

type Messages = Record<string, (data: never) => string>

type Makers<M extends Messages> = { [Code in keyof M]: (...data: Parameters<M[Code]>) => Evidence }

/** Takes a sentence for each code, and gives a function for each code that makes its evidence from data. */
export function defineMessages<M extends Messages>(messages: M): Makers<M> {
  const makers = Object.entries(messages).map(([code, sentence]) => [
    code,
    (data: Data = {}): Evidence => ({ code, data, saw: sentence(data as never) }),
  ])
  return Object.fromEntries(makers) as Makers<M>
}

/** Data under these keys changes while the matter stays the same. `reason` is another program's wording. */
const DRIFTING = new Set(['line', 'days', 'hours', 'stars', 'reason'])

/** Equal for two pieces of evidence that tell a reader the same. */
export const gistOf = ({ code, data }: Evidence): unknown[] => [
  code,
  ...Object.entries(data)
    .filter(([key, value]) => !DRIFTING.has(key) && value !== undefined)
    .sort(([a], [b]) => (a < b ? -1 : 1)),
]
