// Which column names a table's entries, where their links do not: all of them say "Link", or "pdf".

const TITLE =
  /^\W*(?:\w+ )?(?:name|title|project|tool|paper|nom|nombre|titel)s?\W*$|名称|标题|名前|이름|название/i
const FIRST_LABEL = /(?<!!)\[(?!!)((?:[^[\]]|\[[^[\]]*\])*)\][([]|(?<![("'])https?:\/\/|$/
const HAS_LINK = /(?<!!)\[[^\]]*\]+[([]|(?<![("'])https?:\/\//
const STOCK_LABEL =
  /^[^\p{L}\p{N}]*(?:link|url|here|pdf|paper|arxiv|code|source|repo|github|web(?:site)?|site|homepage|visit|view|go|open|download|docs|链接|地址|官网)?[^\p{L}\p{N}]*$/iu
const FEWEST_REPEATS = 3

const isWords = (cell = '') => /\p{L}/u.test(cell) && !HAS_LINK.test(cell)
const isMost = (some: readonly unknown[], all: readonly unknown[]) => 2 * some.length > all.length

/** `head` and `body` are cells. The rows decide together, since a contributor writes one of them. */
export function columnOfNames(head: readonly string[], body: readonly string[][]): number | undefined {
  const rows = body.filter((cells) => cells.some((cell) => HAS_LINK.test(cell)))
  const labels = rows.map((cells) => FIRST_LABEL.exec(cells.join('|'))?.[1] ?? '')
  const isStock = (label: string) =>
    STOCK_LABEL.test(label) || labels.filter((other) => other === label).length >= FEWEST_REPEATS
  if (!isMost(labels.filter(isStock), labels)) return undefined
  const holdsNames = (at: number) =>
    isMost([...new Set(rows.map((cells) => cells[at]).filter(isWords))], rows)
  const columns = [...(rows[0] ?? []).keys()].filter(holdsNames)
  // Words behind the link are a description, unless their title says otherwise: a project may be called Go.
  const linkAt = rows[0]?.findIndex((cell) => HAS_LINK.test(cell)) ?? 0
  return columns.find((at) => TITLE.test(head[at] ?? '')) ?? columns.find((at) => at < linkAt)
}
