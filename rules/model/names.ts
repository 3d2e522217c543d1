// When two spellings are the same name.
import { LOOKALIKES } from './lookalikes.js'

const FOREIGN = /\P{ASCII}/gu

let latinOf: Map<string, string> | undefined

function inLatin(text: string): string {
  return text.replace(FOREIGN, (letter) => {
    latinOf ??= new Map(
      Object.entries(LOOKALIKES).flatMap(([latin, others]) => Array.from(others, (other) => [other, latin])),
    )
    return latinOf.get(letter) ?? letter
  })
}

/** Equal whatever the case, width and spacing, and for small letters that look alike. */
export function nameKey(name: string): string {
  const folded = name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
  return inLatin(folded).replace(/\s+/g, ' ').trim()
}

/** Two names are one if they share a key. A capital may pass for another letter than its small form: Ν and ν. */
export function nameKeys(name: string): string[] {
  const asSeen = inLatin(name)
  return asSeen === name ? [nameKey(name)] : [...new Set([nameKey(name), nameKey(asSeen)])]
}
