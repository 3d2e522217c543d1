const EMOJI_CODE = /:[\w+-]+:/g

/** Equal for a heading and for what a policy calls it, which may leave out emoji, accents and punctuation. */
export function headingKey(heading: string): string {
  const words = heading
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]|\p{Default_Ignorable_Code_Point}/gu, '')
    .normalize('NFC')
    .replace(EMOJI_CODE, ' ')
    .match(/[\p{L}\p{N}+#][\p{L}\p{M}\p{N}+#]*/gu)
  return words?.join(' ') ?? heading.trim()
}
