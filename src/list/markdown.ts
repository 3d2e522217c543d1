import markdownIt, { type Env, type Token } from 'markdown-it'

export type References = Env['references']

// Without `html`, a comment would read as text.
const markdown = markdownIt({ html: true })
// The rules must see every link as written, `javascript:` included.
markdown.validateLink = () => true
markdown.normalizeLink = (url) => url
markdown.normalizeLinkText = (text) => text

/** Block structure alone. Inline text is parsed a line at a time, where a rule needs it. */
export function parseBlocks(text: string): { tokens: Token[]; references: References } {
  const [tokens, env]: [Token[], Env] = [[], {}]
  markdown.block.parse(text, markdown, env, tokens)
  return { tokens, references: env.references }
}

export function parseInline(text: string, references: References): Token[] {
  const tokens: Token[] = []
  markdown.inline.parse(text, markdown, references ? { references } : {}, tokens)
  return tokens
}
