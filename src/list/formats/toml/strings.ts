/** Of a valid string that opens at `start`. One pattern for it would overflow on a million escapes. */
export function endOfString(text: string, start: number): number {
  const quote = text.charAt(start)
  const delimiter = text.startsWith(quote.repeat(3), start) ? quote.repeat(3) : quote
  let at = start + delimiter.length
  while (at < text.length && !text.startsWith(delimiter, at)) at += quote === '"' && text[at] === '\\' ? 2 : 1
  at += delimiter.length
  // A string in three quotes may itself end in one or two.
  while (delimiter !== quote && text[at] === quote) at++
  return at
}
