// An entry's source as lines of a diff. One that is kept as data may have many.

const MOST_LINES = 30
const LONGEST_LINE = 1000

export function markedLines(mark: string, source: string | undefined): string[] {
  const lines = source?.split(/\r?\n/) ?? []
  const shown = lines.length > MOST_LINES ? [...lines.slice(0, MOST_LINES), '…'] : lines
  return shown.map((line) => `${mark} ${line.slice(0, LONGEST_LINE)}`)
}
