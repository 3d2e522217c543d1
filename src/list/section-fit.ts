// Which sections of a list an entry's words fit: TF-IDF, with each section as one document.

export interface SectionedText {
  /** The headings above it, outermost first. */
  section: readonly string[]
  text: string
}

export interface SectionFit {
  section: readonly string[]
  /** The cosine, from 0 to 1. */
  fit: number
}

type Weights = Map<string, number>

/** A heading says what its section is for more surely than any one entry does. */
const HEADING_WEIGHT = 3

const stemOf = (word: string) =>
  word.length > 4 ? word.replace(/(?:ing|ers?|ed|e?s|e)$/, '') : word.replace(/(?<=...)s$/, '')

/** Scripts without spaces count by the character. */
const wordsOf = (text: string): string[] =>
  (
    text.toLowerCase().match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{L}\p{N}][\p{L}\p{N}+#]+/gu) ?? []
  ).map(stemOf)

function addTo(counts: Weights, words: Iterable<string>, weight = 1): Weights {
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + weight)
  return counts
}

export class SectionIndex {
  readonly #sections: { section: readonly string[]; weights: Weights }[]
  /** In how many sections each word stands. */
  readonly #spread: Weights = new Map()
  readonly #size: number

  constructor(entries: Iterable<SectionedText>) {
    const sections = new Map<string, { section: readonly string[]; counts: Weights }>()
    for (const { section, text } of entries) {
      const key = section.join('\n')
      const known = sections.get(key) ?? {
        section,
        counts: addTo(new Map(), wordsOf(section.at(-1) ?? ''), HEADING_WEIGHT),
      }
      addTo(known.counts, new Set(wordsOf(text)))
      sections.set(key, known)
    }
    for (const { counts } of sections.values()) addTo(this.#spread, counts.keys())
    this.#size = sections.size
    this.#sections = [...sections.values()].map(({ section, counts }) => ({
      section,
      weights: this.#weighed(counts),
    }))
  }

  /** As a vector of length 1. */
  #weighed(counts: Weights): Weights {
    const weights = [...counts].map(([word, times]) => {
      const rarity = Math.log((1 + this.#size) / (this.#spread.get(word) ?? 1))
      return [word, (1 + Math.log(times)) * rarity] as const
    })
    const length = Math.sqrt(weights.reduce((sum, [, weight]) => sum + weight ** 2, 0))
    return new Map(weights.map(([word, weight]) => [word, weight / length]))
  }

  /** Each section that shares a word with `text`, the best fit first. */
  fitsOf(text: string): SectionFit[] {
    const wanted = [...this.#weighed(addTo(new Map(), wordsOf(text)))]
    return this.#sections
      .map(({ section, weights }) => ({
        section,
        fit: wanted.reduce((sum, [word, weight]) => sum + weight * (weights.get(word) ?? 0), 0),
      }))
      .filter(({ fit }) => fit > 0)
      .sort((a, b) => b.fit - a.fit)
  }
}
