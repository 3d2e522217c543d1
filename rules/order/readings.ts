// The ways in which people sort names. They disagree on punctuation, numbers and alphabets, so any will do.

export type NameReading = (a: string, b: string) => number

function byKey(keyOf: (name: string) => string): NameReading {
  const keys = new Map<string, string>()
  const known = (name: string) => keys.get(name) ?? keys.set(name, keyOf(name)).get(name) ?? name
  return (a, b) => (known(a) < known(b) ? -1 : known(a) > known(b) ? 1 : 0)
}

const asWritten = (name: string) => name.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase()
const lettersOnly = (name: string) => asWritten(name).replace(/[^\p{L}\p{N}]/gu, '')
const byNumber = (name: string) => asWritten(name).replace(/\d+/g, (digits) => digits.padStart(20, '0'))

/** Languages whose alphabet is not in the order of Unicode, each by the letters that betray it. */
const ALPHABETS = Object.entries({
  uk: /\p{Script=Cyrillic}/u,
  sr: /[ђјљњћџ]/,
  be: /ў/,
  sv: /[åäö]/,
  da: /[æøå]/,
  pl: /[ąćęłńóśźż]/,
  cs: /[čřšž]/,
  hu: /[őű]/,
  tr: /[çğıöşü]/,
  ro: /[ăâîșț]/,
  es: /ñ/,
  vi: /[ăđơư\u1ea0-\u1ef9]/,
  de: /ß/,
  fa: /\p{Script=Arabic}/u,
  ja: /[\p{Script=Hiragana}\p{Script=Katakana}]/u,
  zh: /\p{Script=Han}/u,
})

const collators = new Map<string, NameReading>()

function collatorOf(language: string): NameReading {
  const compare = collators.get(language) ?? new Intl.Collator(language, { sensitivity: 'base' }).compare
  collators.set(language, compare)
  return compare
}

/** Those that apply to `names`, the likeliest first. `Intl` is slow to start, so plain names do without it. */
export function readingsOf(names: readonly string[]): NameReading[] {
  const letters = names.join('').normalize('NFC').toLowerCase()
  const alphabets = ALPHABETS.filter(([, telltale]) => telltale.test(letters)).map(([language]) =>
    collatorOf(language),
  )
  return [...alphabets, ...[asWritten, lettersOnly, byNumber].map(byKey)]
}
