// `data.entries` -> the places of a tree that hold an entry.
import type { Range } from '../hunks.js'
import { afterMark, indentOf, skip, withIndent } from './text.js'
import { fieldOf, type CollectionNode, type DataNode, type Member, type ScalarNode } from './tree.js'

/** What the paths of a mapping start from. */
export interface Holder {
  node: DataNode
  /** The nearest key that a `*` stood for. */
  key?: ScalarNode | undefined
  /** What the `[]` or `*` before stood for, or else the whole file. */
  parent?: Holder | undefined
}

/** Its range is whole lines, where it has them to itself, and takes in its comments. */
export interface Slot extends Holder, Range {
  /** Absent where it is the whole file. */
  container?: CollectionNode
}

interface Reached {
  holder: Holder
  node: DataNode
  member?: Member
  container?: CollectionNode
}

function stepFrom({ holder, node }: Reached, step: string): Reached[] {
  if (node.kind === 'scalar') return []
  if (step !== '[]' && step !== '*') {
    const member = fieldOf(node, step)
    return member ? [{ holder, node: member.node, member, container: node }] : []
  }
  if ((node.kind === 'list') !== (step === '[]')) return []
  return node.members.map((member) => ({
    holder: { node: member.node, key: member.key ?? holder.key, parent: holder },
    node: member.node,
    member,
    container: node,
  }))
}

const LAST_COMMENT = /[ \t]*#[^\r\n]*/y

/** A comment belongs to it on its last line, and right below where that is indented deeper than it starts. */
function endWithComments(text: string, { start, end }: Range): number {
  const below = new RegExp(`\\r?\\n[ \\t]{${indentOf(text.slice(start, end)).length + 1},}#[^\\r\\n]*`, 'y')
  let at = skip(LAST_COMMENT, text, end)
  for (let next = skip(below, text, at); next > at; next = skip(below, text, at)) at = next
  return at
}

/** `trimEnd` would also leave out a form feed or a byte order mark, which no rule would then see. */
function endOfContent(text: string): number {
  let end = text.length
  while (/[ \t\r\n]/.test(text.charAt(end - 1))) end--
  return end
}

export function slotsIn(root: DataNode, text: string, entries: string, hasComments: boolean): Slot[] {
  const reached = (entries.match(/\[\]|[^.[\]]+/g) ?? []).reduce<Reached[]>(
    (all, step) => all.flatMap((each) => stepFrom(each, step)),
    [{ holder: { node: root }, node: root }],
  )
  let last = 0
  return reached.flatMap(({ holder, node, member, container }): Slot | [] => {
    if (!member || !container) return { node, start: afterMark(text), end: endOfContent(text) }
    // An alias leads back to entries that are listed already.
    if (member.start < last) return []
    const range = { start: withIndent(text, member.start), end: member.end }
    const mayHaveComment =
      hasComments && !container.hasCommas && text.slice(range.end, range.end + 200).includes('#')
    last = mayHaveComment ? endWithComments(text, range) : range.end
    return { node, key: holder.key, parent: holder.parent, container, start: range.start, end: last }
  })
}
