// A second reader of inline Markdown. It knows only the forms on which parsers agree, and gives up at any other.
import { referenceOf, type References } from './parser.js'

/** A link, an image or a piece of HTML. */
export interface InlineTarget {
  kind: 'link' | 'image' | 'html'
  value: string
}

/** `doubt` is the text from the place where it gave up. A link comes after the images in its label. */
export type PlainReading = { targets: InlineTarget[] } | { doubt: string }

interface Bracket {
  at: number
  isImage: boolean
  holds: Set<InlineTarget['kind'] | 'address'>
}

const NO_ENTITY = String.raw`&(?!#|\w+;)`
const URL_CHARACTER = String.raw`[^\s()<>\\&\x60]|&amp;|${NO_ENTITY}|\\[_()]`
const DESTINATION = new RegExp(
  String.raw`\( *((?:${URL_CHARACTER}|\((?:${URL_CHARACTER})*\))+)(?: +(?:"[^"\\]*"|'[^'\\]*'))? *\)`,
  'y',
)
const LABEL = /\[([^[\]]*)\]/y
/** Parsers fold other letters and spaces, and long labels, each in its own way. */
const PLAIN_LABEL = /^[\w\p{Lo} .,:'+#/-]{1,100}$/u
const ATTRIBUTE = String.raw` +[a-z][\w-]*(?:=(?:"[^"<>]*"|'[^'<>]*'|[\w%.-]+))?`
const HTML = new RegExp(
  String.raw`<[a-z][a-z\d]*(?:${ATTRIBUTE})* *\/?>|<\/[a-z][a-z\d]*>|<!--(?:-?[^<>-])+-->`,
  'iy',
)
const AUTOLINK = new RegExp(String.raw`<(https?:\/\/(?:[^\s<>\\&]|${NO_ENTITY})+)>`, 'y')
const CODE = /(`{1,3})(?!`).*?[^`]\1(?!`)/y
const ESCAPE = /\\[!-/:-@[-`{-~]/y
/** Nothing can begin with these, so that they are text. */
const LONE_ANGLE = /<(?![a-z/!?]|[^\s<>]*@)/iy
const OVERLONG_ENTITY = /&#x?[\da-f]{7}/iy

const ADDRESS_START = /(?<![a-z])(?:https?|ftp):\/\/|(?<![^ \t*_~(])www\./iy
/** GitHub runs an address on to the next space, over any markup, and then gives back the final punctuation. */
const ADDRESS = new RegExp(
  String.raw`((?:https?:\/\/|www\.)[a-z\d](?:[a-z\d.-]*[a-z\d-])?(?![._]*_)(?::\d+)?(?:[/?#](?:[\p{L}\p{N}_/?#=%+@:,.~!-]|${NO_ENTITY})*?)?)` +
    String.raw`(?=[?!.,:*_~'")]*(?:[ \t<]|$))`,
  'uy',
)
const WORTH_A_LOOK = /[\\`<&[\]]|!\[|(?:https?|ftp):\/\/|www\./gi

class PlainReader {
  readonly #targets: InlineTarget[] = []
  readonly #open: Bracket[] = []
  #at = 0

  constructor(
    readonly text: string,
    readonly references: References,
  ) {}

  read(): PlainReading {
    for (let found; (found = this.#match(WORTH_A_LOOK));) {
      this.#at = found.index
      if (!this.#step(found[0])) return { doubt: this.text.slice(found.index) }
    }
    const unclosed = this.#open.find(({ holds }) => holds.has('address'))
    return unclosed ? { doubt: this.text.slice(unclosed.at) } : { targets: this.#targets }
  }

  #step(start: string): boolean {
    switch (start) {
      case '\\':
        return this.#take(ESCAPE) !== null || this.#skip(start)
      case '&':
        return !this.#match(OVERLONG_ENTITY) && this.#skip(start)
      case '`':
        return this.#take(CODE) !== null
      case '<':
        return this.#angle()
      case '[':
      case '![':
        this.#open.push({ at: this.#at, isImage: start === '![', holds: new Set() })
        // GitHub has footnotes.
        return this.#skip(start) && this.text[this.#at] !== '^'
      case ']':
        return this.#close()
      default:
        return this.#match(ADDRESS_START) ? this.#address() : this.#skip(start)
    }
  }

  #angle(): boolean {
    const [, url] = this.#take(AUTOLINK) ?? []
    if (url) return this.#add('link', url)
    const [html] = this.#take(HTML) ?? []
    return html ? this.#add('html', html) : this.#take(LONE_ANGLE) !== null
  }

  /** In a label it is text. In any other brackets, versions of GitHub's parser differ. */
  #address(): boolean {
    for (const { holds } of this.#open) holds.add('address')
    if (this.#open.length > 0) return this.#take(ADDRESS_START) !== null
    const [address] = this.#take(ADDRESS) ?? []
    return address !== undefined && this.#add('link', address.replace(/^www\./, 'http://www.'))
  }

  #close(): boolean {
    const bracket = this.#open.pop()
    const label = bracket && this.text.slice(bracket.at + (bracket.isImage ? 2 : 1), this.#at)
    this.#skip(']')
    if (!bracket) return true
    const { isImage, holds } = bracket
    const next = this.text[this.#at]
    const url = next === '(' ? this.#destination() : this.#reference(label ?? '')
    if (url === undefined) return !holds.has('address') && next !== '(' && next !== '['
    if (isImage ? [...holds].some((kind) => kind !== 'address') : holds.has('link')) return false
    return this.#add(isImage ? 'image' : 'link', url)
  }

  #destination(): string | undefined {
    return this.#take(DESTINATION)?.[1]?.replace(/\\|(?<=&)amp;/g, '')
  }

  #reference(text: string): string | undefined {
    const [, given] = this.#take(LABEL) ?? []
    if (given === undefined && this.text[this.#at] === '[') return undefined
    const label = given || text
    return PLAIN_LABEL.test(label) ? referenceOf(label, this.references) : undefined
  }

  #add(kind: InlineTarget['kind'], value: string): true {
    for (const { holds } of this.#open) holds.add(kind)
    this.#targets.push({ kind, value })
    return true
  }

  #match(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.#at
    return pattern.exec(this.text)
  }

  #take(pattern: RegExp): RegExpExecArray | null {
    const found = this.#match(pattern)
    this.#at += found?.[0].length ?? 0
    return found
  }

  #skip(text: string): boolean {
    this.#at += text.length
    return true
  }
}

export const readPlainSyntax = (text: string, references: References): PlainReading =>
  new PlainReader(text, references).read()
