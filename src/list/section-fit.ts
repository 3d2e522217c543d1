// Which sections of a list an entry's words fit: TF-IDF, with each section as one document.

/** The headings above an entry, outermost first. */
type Path = readonly string[]
type Weights = Map<string, number>

/** A heading says what its section is for more surely than any one entry does. */
const HEADING_WEIGHTS = { own: 6, parent: 2 }
/** A large section gets more additions, which a cosine alone does not know. Its size counts to this power. */
const SIZE_EXPONENT = 0.25
/** Scripts without spaces count by the character. */
const WORD = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{L}\p{N}][\p{L}\p{N}+#]+/gu

const stemOf = (word: string) => word.replace(/(?<=.{4})(?:ing|ers?|ed|es?)$|(?<=.{3})s$/, '').slice(0, 6)

/** Each once. */
export const termsOf = (text: string): string[] => [...new Set(text.toLowerCase().match(WORD)?.map(stemOf))]

function addTo(counts: Weights, terms: Iterable<string>, weight = 1): Weights {
  for (const term of terms) counts.set(term, (counts.get(term) ?? 0) + weight)
  return counts
}

function countsOfHeadings(path: Path): Weights {
  const [own = '', parent = ''] = path.toReversed()
  return addTo(addTo(new Map(), termsOf(own), HEADING_WEIGHTS.own), termsOf(parent), HEADING_WEIGHTS.parent)
}

export class SectionIndex {
  readonly #sections: { path: Path; weights: Weights; boost: number }[]
  /** In how many sections each term stands. */
  readonly #spread: Weights = new Map()
  readonly #size: number
  /** How many sections have each heading as their own. */
  readonly #headings: Weights

  constructor(entries: Iterable<{ section: Path; terms: readonly string[] }>) {
    const sections = new Map<string, { path: Path; counts: Weights; size: number }>()
    for (const { section: path, terms } of entries) {
      if (path.length === 0) continue
      const key = path.join('\n')
      const known = sections.get(key) ?? { path, counts: countsOfHeadings(path), size: 0 }
      addTo(known.counts, terms)
      known.size++
      sections.set(key, known)
    }
    const all = [...sections.values()]
    for (const { counts } of all) addTo(this.#spread, counts.keys())
    this.#size = all.length
    this.#headings = addTo(
      new Map(),
      all.flatMap(({ path }) => path.slice(-1)),
    )
    const usualSize = all.reduce((sum, { size }) => sum + size, 0) / all.length
    this.#sections = all.map(({ path, counts, size }) => ({
      path,
      weights: this.#weighed(counts),
      boost: (size / usualSize) ** SIZE_EXPONENT,
    }))
  }

  /** As a vector of length 1. */
  #weighed(counts: Weights): Weights {
    const weights = [...counts].map(([term, times]) => {
      const rarity = Math.log((1 + this.#size) / (this.#spread.get(term) ?? 1))
      return [term, (1 + Math.log(times)) * rarity] as const
    })
    const length = Math.sqrt(weights.reduce((sum, [, weight]) => sum + weight ** 2, 0))
    return new Map(weights.map(([term, weight]) => [term, weight / length]))
  }

  /** As an amendment names a section: by its heading, or as `Parent > Child` where two share it. */
  nameOf(path: Path): string {
    const isShared = (this.#headings.get(path.at(-1) ?? '') ?? 0) > 1
    return path.slice(isShared ? -2 : -1).join(' > ')
  }

  /** Each section that shares a term, the best first. For one of the usual size, `fit` is the cosine. */
  fitsOf(terms: readonly string[]): { name: string; fit: number }[] {
    const wanted = [...this.#weighed(addTo(new Map(), terms))]
    return this.#sections
      .map(({ path, weights, boost }) => ({
        name: this.nameOf(path),
        fit: boost * wanted.reduce((sum, [term, weight]) => sum + weight * (weights.get(term) ?? 0), 0),
      }))
      .filter(({ fit }) => fit > 0)
      .sort((a, b) => b.fit - a.fit)
  }
}
