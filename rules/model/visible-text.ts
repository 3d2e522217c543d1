/** Text without its hidden comments. One left open hides the rest. */
export const withoutComments = (markdown: string): string => markdown.replace(/<!--[^]*?(?:-->|$)/g, '')

/** Controls, format characters, fillers that render as nothing, and what a bad entity decodes to. */
const INVISIBLE = /[\p{Cc}\p{Cf}\p{Co}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}\u2800\uFFFD]/u

/** The first invisible or direction-changing character, as `U+200B`. Emoji may join with theirs. */
export function firstInvisible(text: string): string | undefined {
  if (!INVISIBLE.test(text)) return undefined
  const [character] =
    INVISIBLE.exec(text.replace(new RegExp('\\p{RGI_Emoji}|\\p{Extended_Pictographic}\uFE0F', 'gv'), '')) ??
    []
  return character && codePointName(character)
}

export const codePointName = (character: string): string =>
  `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`
