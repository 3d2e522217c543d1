const LONGEST_QUOTE = 120

/** A stranger's text, cut to a length that a ledger can show. */
export function quote(text: string): string {
  const characters = Array.from(text.slice(0, 2 * LONGEST_QUOTE + 2))
  return `“${characters.slice(0, LONGEST_QUOTE).join('')}${characters.length > LONGEST_QUOTE ? '…' : ''}”`
}

export const twoReadingsAt = (text: string): string =>
  `can be read in more than one way at ${quote(text)}; write that as plain text, a [link](url) or code in single backticks`

export const count = (amount: number, noun: string, plural = `${noun}s`): string =>
  `${amount} ${amount === 1 ? noun : plural}`

const joined = (items: readonly string[], word: string) =>
  items.length > 1 ? `${items.slice(0, -1).join(', ')} ${word} ${items.at(-1) ?? ''}` : items.join('')

export const allOf = (items: readonly string[]): string => joined(items, 'and')

export const oneOf = (items: readonly string[]): string => joined(items, 'or')

/** With commas between the thousands. `Intl` would cost a run more time than all its rules. */
export const figure = (amount: number): string => String(amount).replace(/\B(?=(?:\d{3})+$)/g, ',')
