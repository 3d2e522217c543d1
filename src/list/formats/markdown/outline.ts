// Block tokens -> the headings, items and prose of a list.
import type { Token } from 'markdown-it'
import { withoutComments } from '../../../../rules/model/visible-text.js'
import { LabelsInForce } from './labels.js'

export interface Heading {
  level: number
  /** As Markdown. */
  source: string
  line: number
  parent: Heading | undefined
}

/** A list item or a table row. Lines count from 0. */
export interface Item {
  form: 'item' | 'row'
  line: number
  /** The text of an item's first paragraph. */
  content: string
  heading: Heading | undefined
  /** The bold labels and summaries above it, as Markdown. */
  labels: readonly string[]
  /** The item that it is nested in. */
  parent: Item | undefined
  /** The token that opens its list or table. */
  group: Token
  /** The index of the token that opens it. */
  opensAt: number
  depth: number
  columns: number | undefined
}

export interface Outline {
  headings: Heading[]
  items: Item[]
  /** Visible text and raw HTML outside the items. */
  prose: { line: number; content: string }[]
  /** Lines of code, comments and raw HTML, each from its first to past its last. */
  hidden: [number, number][]
  nesting: number
}

const HTML_HEADING = /<h([1-6])\b[^<>]*>([^]{0,1000}?)<\/h\1>/gi
const CONTAINERS = /^(?:bullet_list|ordered_list|table|blockquote)_(?:open|close)$/

/** Markdown ends a block of HTML at a blank line, but a browser keeps its comment open. */
function leavesCommentOpen(html: string, wasOpen: boolean): boolean {
  const [opened, closed] = [html.lastIndexOf('<!--'), html.lastIndexOf('-->')]
  return opened === closed ? wasOpen : opened > closed
}

export function outlineOf(tokens: readonly Token[]): Outline {
  const outline: Outline = { headings: [], items: [], prose: [], hidden: [], nesting: 0 }
  const containers: Token[] = []
  const labels = new LabelsInForce()
  let inComment = false
  let columns = 0

  const addHeading = (level: number, source: string, line: number) => {
    let parent = outline.headings.at(-1)
    while (parent && parent.level >= level) parent = parent.parent
    outline.headings.push({ level, source, line, parent })
    labels.meetHeading()
  }
  const addItem = (form: Item['form'], opensAt: number, line: number, content: string) => {
    const group = containers.at(-1)
    if (!group || containers.some((container) => container.type === 'blockquote_open')) return
    const [heading, depth] = [outline.headings.at(-1), containers.length - 1]
    const width = form === 'row' ? columns : undefined
    let parent = outline.items.at(-1)
    while (parent && parent.depth >= depth) parent = parent.parent
    const place = { heading, labels: labels.meetItem(), parent, group, opensAt, depth }
    outline.items.push({ form, line, content, ...place, columns: width })
  }

  for (const [at, token] of tokens.entries()) {
    const { type, content, map } = token
    const line = map?.[0] ?? 0
    if (token.nesting !== 0 && CONTAINERS.test(type)) {
      if (token.nesting > 0) containers.push(token)
      else containers.pop()
      outline.nesting = Math.max(outline.nesting, containers.length)
      columns = 0
    } else if (map && (inComment || type === 'fence' || type === 'code_block' || type === 'html_block')) {
      outline.hidden.push(map)
      if (type !== 'html_block') continue
      const visible = withoutComments(inComment ? `<!--${content}` : content)
      for (const [, level, source = ''] of visible.matchAll(HTML_HEADING))
        addHeading(Number(level), source.replace(/\s+/g, ' ').trim(), line)
      labels.meetHtml(visible.replace(HTML_HEADING, ''), containers.length === 0)
      outline.prose.push({ line, content: visible })
      inComment = leavesCommentOpen(content, inComment)
    } else if (type === 'th_open') {
      columns++
    } else if (type === 'tr_open' && tokens[at + 1]?.type === 'td_open') {
      addItem('row', at, line, '')
    } else if (type === 'inline' && tokens[at - 1]?.type === 'heading_open') {
      addHeading(Number(tokens[at - 1]?.tag.slice(1)), content, line)
    } else if (type === 'inline' && tokens[at - 1]?.type === 'paragraph_open') {
      const itemsBefore = outline.items.length
      if (tokens[at - 2]?.type === 'list_item_open') addItem('item', at - 2, line, content)
      if (outline.items.length === itemsBefore) outline.prose.push({ line, content })
      labels.meetText(
        content,
        containers.every(({ type }) => type === 'blockquote_open'),
      )
    }
  }
  return outline
}
