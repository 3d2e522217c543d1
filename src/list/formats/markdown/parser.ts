import markdownIt, { type Env, type Token } from 'markdown-it'

export type References = Env['references']

// Without `html`, a comment would read as text.
const markdown = markdownIt({ html: true })
// The rules must see every link as written, `javascript:` included.
markdown.validateLink = () => true
markdown.normalizeLink = (url) => url
markdown.normalizeLinkText = (text) => text

/** The library's own token defines each field through a helper, which is half the cost of parsing a table. */
class PlainToken {
  attrs = null
  map = null
  children = null
  content = ''
  markup = ''
  info = ''
  meta = null
  block = true
  hidden = false

  constructor(
    readonly type: string,
    readonly tag: string,
    readonly nesting: number,
    readonly level: number,
  ) {}
}

markdown.block.State = class extends markdown.block.State {
  override push(type: string, tag: string, nesting: Token['nesting']): Token {
    if (nesting < 0) this.level--
    const token = new PlainToken(type, tag, nesting, this.level) as unknown as Token
    if (nesting > 0) this.level++
    this.tokens.push(token)
    return token
  }
}

const LONE_TAG = /^<\/?[a-z][a-z\d-]*(?:\s(?:[^<>"']|"[^"]*"|'[^']*')*)?\/?>[ \t]*$/i

// On GitHub a tag alone on its line, such as `<br>`, ends a list, a table or a quotation, and raw HTML runs on from there.
markdown.block.ruler.after(
  'html_block',
  'lone_tag',
  (state, line, _end, isAskedToEnd) => {
    const start = (state.bMarks[line] ?? 0) + (state.tShift[line] ?? 0)
    if (!isAskedToEnd || state.src[start] !== '<') return false
    const continuesParagraph =
      state.parentType === 'paragraph' && (state.sCount[line] ?? 0) >= state.blkIndent
    return !continuesParagraph && LONE_TAG.test(state.src.slice(start, state.eMarks[line]))
  },
  { alt: ['paragraph', 'blockquote'] },
)

/** Block structure alone. Inline text is parsed a line at a time, where a rule needs it. */
export function parseBlocks(text: string): { tokens: Token[]; references: References } {
  const [tokens, env]: [Token[], Env] = [[], {}]
  markdown.block.parse(text, markdown, env, tokens)
  return { tokens, references: env.references }
}

/** The work on a run of open brackets grows with this depth. A badge in a link in brackets needs three. */
const inlineMarkdown = Object.assign(Object.create(markdown) as typeof markdown, {
  options: { ...markdown.options, maxNesting: 8 },
})

export function parseInline(text: string, references: References): Token[] {
  const tokens: Token[] = []
  markdown.inline.parse(text, inlineMarkdown, references ? { references } : {}, tokens)
  return tokens
}

export const referenceOf = (label: string, references: References): string | undefined =>
  references?.[markdown.utils.normalizeReference(label)]?.href
