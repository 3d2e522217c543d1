/** Lines with their endings, which join to `text` again. A lone carriage return ends one too, as in Markdown. */
export const splitLines = (text: string): string[] => text.match(/[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g) ?? []

/** The same lines, without their endings. */
export function bareLines(text: string): string[] {
  const lines = text.split(/\r\n?|\n/)
  if (lines.at(-1) === '') lines.pop()
  return lines
}

export const withoutEnding = (line: string): string => line.replace(/\r?\n$|\r$/, '')

export const endingOf = (line: string): string => line.slice(withoutEnding(line).length)

export const isBlank = (line: string): boolean => /^[ \t\r\n]*$/.test(line)
