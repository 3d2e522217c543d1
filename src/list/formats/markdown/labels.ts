// What captions a part of a list without being a heading.

const LONGEST_LABEL = 200
/** Keeps a file of nothing but labels from taking quadratic time. */
const DEEPEST = 20
/** A line that is set off as a whole, or leads up to what follows. */
const LABEL = /^[^\p{L}\p{N}*_<]*(?::\w+: *)*(?:[*_].*[*_]|<\w.*>)[^\p{L}\p{N}]*(?::\w+: *)*$|[:：]$/u
const FOLD = /<details\b[^<>]*>|<\/details>|<summary\b[^<>]*>([^]{0,1000}?)(?:<\/summary>|$)/gi

const withoutTags = (html: string) => html.replace(/(?:<[^<>]*>|\s)+/g, ' ').trim()

/** Is told of a file's blocks in turn, and knows the labels in force. */
export class LabelsInForce {
  /** Those of each `<details>` that is open, behind those outside any. A summary lasts until its fold ends. */
  readonly #folds: { summary: string[]; labels: string[] }[] = [{ summary: [], labels: [] }]
  #inForce: readonly string[] | undefined
  #hasItems = false

  /** Labels with no item between them stand one inside the other. */
  #add(label: string): void {
    const labels = this.#folds.at(-1)?.labels
    if (!labels || label === '' || label.length > LONGEST_LABEL) return
    if (this.#hasItems || labels.length >= DEEPEST) labels.pop()
    labels.push(label)
    this.#hasItems = false
    this.#inForce = undefined
  }

  #fold(html: string): void {
    for (const [tag, summary] of html.matchAll(FOLD)) {
      if (summary !== undefined && this.#folds.length === 1) this.#add(withoutTags(summary))
      else if (summary !== undefined) this.#folds.at(-1)?.summary.splice(0, 1, withoutTags(summary))
      else if (!tag.startsWith('</')) this.#folds.push({ summary: [], labels: [] })
      else if (this.#folds.length > 1) this.#folds.pop()
      this.#inForce = undefined
    }
  }

  meetHeading(): void {
    for (const fold of this.#folds.slice(-DEEPEST)) fold.labels = []
    this.#inForce = undefined
  }

  meetHtml(html: string, isOutsideLists: boolean): void {
    this.#fold(html)
    if (isOutsideLists) this.#add(withoutTags(html.replace(FOLD, '')))
  }

  meetText(paragraph: string, isOutsideLists: boolean): void {
    if (paragraph.includes('<')) this.#fold(paragraph)
    if (!isOutsideLists) return
    const [first = ''] = paragraph.split('\n', 1)
    if (first.length <= LONGEST_LABEL && LABEL.test(first.trim())) this.#add(first)
  }

  /** The labels of the item, outermost first. */
  meetItem(): readonly string[] {
    this.#hasItems = true
    return (this.#inForce ??= this.#folds
      .slice(-DEEPEST)
      .flatMap(({ summary, labels }) => [...summary, ...labels]))
  }
}
