// A contributor's or a model's text stays text, wherever it is shown.
import { codePointName } from '../../rules/model/visible-text.js'

const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}\p{Cs}\u200B\u2060\uFEFF]/gu

/** One line, in which a character that would act on the reader shows as its code point. */
const flatten = (text: string) =>
  text.replace(/\r\n|[\r\n\t]/g, ' ').replace(UNPRINTABLE, (character) => `‹${codePointName(character)}›`)

/** The runner obeys `::command::` at the start of a line, and `##[command]` anywhere in it. */
export const forLog = (text: string): string =>
  flatten(text)
    .replace(/^(\s*):(?=:)/, '$1: ')
    .replaceAll('##[', '## [')

/** Inline text for a summary or a post: no markup, link, mention, reference, emoji code or table wall. */
export const forMarkdown = (text: string): string =>
  flatten(text)
    .trim()
    .replace(/[\\`*_{}[\]()<>#+!|~$&:@=]|^[-.]|(?<=^\d+|www)\./gi, '\\$&')
    // GitHub finds mentions and references in the rendered text, where a backslash is gone.
    .replace(/(?<=@)|(?<=#)(?=\d)|(?<=\bgh-)(?=\d)/gi, '&#8203;')

/** A fenced block that its content cannot close. */
export function codeBlock(text: string, language = ''): string {
  const longestRun = (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 2)
  const fence = '`'.repeat(longestRun + 1)
  const lines = text.split(/\r\n|[\r\n]/).map((line) => line.split('\t').map(flatten).join('\t'))
  return `${fence}${language}\n${lines.join('\n')}\n${fence}`
}

/** JSON that is safe to print in a runner's log or a terminal, and parses to the same value. */
export const forJson = (value: unknown): string =>
  JSON.stringify(value, null, 2).replace(
    /#(?=#\[)|[\u007F-\u009F\p{Bidi_Control}\p{Zl}\p{Zp}]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )

/** Plain text, cut between characters and never inside one. */
export const shortened = (text: string, most: number): string =>
  text.length > most ? `${text.slice(0, most).replace(/\p{Cs}$/u, '')}…` : text
