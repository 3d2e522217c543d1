// Finds secrets in text: as they are, encoded, wrapped over lines, or cut short.

export interface Secret {
  /** What a message calls it. */
  name: string
  value: string
  /** It is known to be a credential, and not only a value that might be one. */
  isSure: boolean
}

export interface Sighting {
  name: string
  start: number
  end: number
}

/** A shorter value is sought only as a whole word, since other words would hold it by chance. */
export const LONG_VALUE = 8
/** This much of a key gives it away, and is more than the prefix that its kind shares. */
const TELLING_PART = 16
const KEY_LIKE = new RegExp(`[\\w+/=-]{${TELLING_PART},}`, 'g')
const RANDOM = /(?=[a-z]{0,11}\d)[a-z\d]{12}/i
/** With the zeros, text in UTF-16 reads as any other. */
const GAPS = /[\s\0]+/g
const GITHUB_TOKEN = /\b(?:gh[pousr]_|github_pat_)\w[\w.-]{18,}\w/g

/** Inside a longer text, a value starts at any of three offsets, and shares its outer characters with its neighbours. */
const inBase64 = (bytes: Buffer) =>
  [0, 1, 2].flatMap((offset) => {
    const shifted = Buffer.concat([Buffer.alloc(offset), bytes])
    const [from, to] = [Math.ceil((offset * 4) / 3), Math.floor((shifted.length * 4) / 3)]
    return [shifted.toString('base64').slice(from, to), shifted.toString('base64url').slice(from, to)]
  })

function partsOf(text: string, isSure: boolean): string[] {
  const keys = (text.match(KEY_LIKE) ?? []).filter((key) => isSure || RANDOM.test(key))
  return keys.flatMap((key) =>
    Array.from({ length: key.length - TELLING_PART + 1 }, (_, at) => key.slice(at, at + TELLING_PART)),
  )
}

function formsOf({ value, isSure }: Secret): string[] {
  const bytes = Buffer.from(value)
  const written = [value, JSON.stringify(value).slice(1, -1), encodeURIComponent(bytes.toString())]
  return [...written, ...inBase64(bytes), bytes.toString('hex')]
    .flatMap((form) => [form.replace(GAPS, ''), ...partsOf(form, isSure)])
    .filter((form) => form.length >= LONG_VALUE)
}

const asWord = (value: string) => new RegExp(`(?<![a-z\\d])${value.replace(/\W/g, '\\$&')}(?![a-z\\d])`, 'g')

/** Sightings that overlap become one, under the first one's name. */
function joined(sightings: readonly Sighting[]): Sighting[] {
  const all: Sighting[] = []
  for (const sighting of sightings.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    const last = all.at(-1)
    if (last && sighting.start < last.end) last.end = Math.max(last.end, sighting.end)
    else all.push({ ...sighting })
  }
  return all
}

/** Gives a function from a place in `text` without its gaps to the same place in `text`. */
function placesIn(text: string): (at: number) => number {
  const places = new Uint32Array(text.length)
  let length = 0
  for (const { index, 0: word } of text.matchAll(/[^\s\0]+/g))
    for (let step = 0; step < word.length; step++) places[length++] = index + step
  return (at) => places[at] ?? text.length
}

export class SecretSearch {
  /** By their first characters, so that a text is read once however many there are. */
  readonly #forms = new Map<string, { name: string; form: string }[]>()
  readonly #patterns = [{ name: 'a GitHub token', pattern: GITHUB_TOKEN }]

  constructor(secrets: readonly Secret[]) {
    for (const secret of secrets) {
      const { name, value } = secret
      if (value.replace(GAPS, '').length < LONG_VALUE) this.#patterns.push({ name, pattern: asWord(value) })
      for (const form of new Set(formsOf(secret))) {
        const key = form.slice(0, LONG_VALUE)
        this.#forms.set(key, [...(this.#forms.get(key) ?? []), { name, form }])
      }
    }
  }

  #formsIn(text: string): Sighting[] {
    const dense = text.replace(GAPS, '')
    const found: Sighting[] = []
    for (let start = 0; start + LONG_VALUE <= dense.length; start++) {
      for (const { name, form } of this.#forms.get(dense.slice(start, start + LONG_VALUE)) ?? [])
        if (dense.startsWith(form, start)) found.push({ name, start, end: start + form.length })
    }
    if (found.length === 0) return []
    const placeOf = placesIn(text)
    return found.map(({ name, start, end }) => ({ name, start: placeOf(start), end: placeOf(end - 1) + 1 }))
  }

  /** In the order of the text. */
  in(text: string): Sighting[] {
    const matches = this.#patterns.flatMap(({ name, pattern }) =>
      [...text.matchAll(pattern)].map(({ index, 0: word }) => ({
        name,
        start: index,
        end: index + word.length,
      })),
    )
    return joined([...this.#formsIn(text), ...matches])
  }
}
