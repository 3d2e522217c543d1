/** Text without its hidden comments. One left open hides the rest. */
export const withoutComments = (markdown: string): string => markdown.replace(/<!--[^]*?(?:-->|$)/g, '')

/** Controls, format characters, fillers that render as nothing, and what a bad entity decodes to. */
const INVISIBLE = /[\p{Cc}\p{Cf}\p{Co}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}\u2800\uFFFD]/u

/** Persian and the scripts of India spell words with the joiner and the non-joiner, behind a letter of their own. */
const JOINING = [
  'Arab',
  'Syrc',
  'Deva',
  'Beng',
  'Guru',
  'Gujr',
  'Orya',
  'Taml',
  'Telu',
  'Knda',
  'Mlym',
  'Sinh',
]
const JOINING_LETTER = `[[\\p{L}\\p{M}]&&[${JOINING.map((script) => `\\p{scx=${script}}`).join('')}]]`
const HARMLESS = `\\p{RGI_Emoji}|(?<=\\p{Extended_Pictographic})\uFE0F|(?<=${JOINING_LETTER})[\u200C\u200D](?![\\p{sc=Latin}\\d])`

/** Each invisible or direction-changing character, as `U+200B`. Emoji may join with theirs. */
export function invisiblesIn(text: string): string[] {
  if (!INVISIBLE.test(text)) return []
  const suspects = Array.from(text.replace(new RegExp(HARMLESS, 'gv'), ''))
  return suspects.filter((character) => INVISIBLE.test(character)).map(codePointName)
}

export const codePointName = (character: string): string =>
  `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`
