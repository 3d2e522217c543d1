// The parser's events -> the tree. They say where each scalar is; dashes and closing brackets are found here.
import { COLLECTION_STYLE, EVENT_ID, type Event, type MappingEvent, type SequenceEvent } from 'js-yaml'
import { afterMark, nextToken, skip } from '../../data/text.js'
import { assertKeysDiffer, BrokenData, ExcessiveData, keyText } from '../../data/tree.js'
import type { CollectionNode, DataNode, DataTree, Member, Oddity } from '../../data/tree.js'
import { LIMITS } from '../../limits.js'
import { scalarOf } from './scalars.js'

const DIRECTIVE = /%[^\r\n]*/y
const QUESTION_MARK = 'some parsers refuse a question mark between brackets; put the text in quotes'

export class Composer {
  readonly #oddities: Oddity[] = []
  /** With how many values and levels an alias of each stands for. */
  readonly #anchors = new Map<string, { node: DataNode; values: number; levels: number }>()
  #next = 0
  #values = 0
  #deepest = 0
  /** The end of what has been read. */
  #at: number

  constructor(
    private readonly text: string,
    private readonly events: readonly Event[],
  ) {
    this.#at = afterMark(text)
  }

  /** Of the first document. */
  tree(): DataTree {
    const document = this.events[this.#next++]
    if (document?.type !== EVENT_ID.DOCUMENT) return { root: this.#nothing(), oddities: [] }
    while (this.text[this.#token()] === '%') {
      this.#device('a directive', this.#token())
      this.#at = skip(DIRECTIVE, this.text, this.#token())
    }
    if (document.explicitStart) this.#at = this.#token() + '---'.length
    const root = this.#node(0, false)
    const others = this.events.slice(this.#next).filter(({ type }) => type === EVENT_ID.DOCUMENT)
    const restAt = this.#token()
    others.forEach(() => this.#device('another document', restAt))
    return { root, oddities: this.#oddities, ...(others.length > 0 && { restAt }) }
  }

  #token = () => nextToken(this.text, this.#at)

  #nothing = (): DataNode => ({ kind: 'scalar', value: null, start: this.#at, end: this.#at })

  #device(what: string, offset: number): void {
    this.#oddities.push({ kind: 'device', what, offset })
  }

  #pass(sign: string): void {
    if (this.text[this.#token()] === sign) this.#at = this.#token() + 1
  }

  #count(values: number, depth: number): void {
    this.#deepest = Math.max(this.#deepest, depth)
    if (depth > LIMITS.dataDepth) throw new ExcessiveData('dataDepth')
    if ((this.#values += values) > LIMITS.dataValues) throw new ExcessiveData('dataValues')
  }

  #node(depth: number, isInFlow: boolean): DataNode {
    const event = this.events[this.#next++]
    if (!event || !('anchorStart' in event)) return this.#nothing()
    const name = this.text.slice(event.anchorStart, event.anchorEnd)
    if (event.type === EVENT_ID.ALIAS) return this.#alias(name, event.anchorEnd, depth)
    if (name) this.#device(`the anchor &${name}`, event.anchorStart)
    if (event.tagStart >= 0)
      this.#device(`the tag ${this.text.slice(event.tagStart, event.tagEnd)}`, event.tagStart)
    this.#at = Math.max(this.#at, event.anchorEnd, event.tagEnd)
    const [values, deepest] = [this.#values, this.#deepest]
    this.#deepest = 0
    this.#count(1, depth)
    let node: DataNode
    if (event.type !== EVENT_ID.SCALAR) node = this.#collection(event, depth)
    else node = event.valueStart < 0 ? this.#nothing() : scalarOf(this.text, event, this.#token())
    if (isInFlow && node.kind === 'scalar') {
      node.isInFlow = true
      if (/^[^"'][^?]*\?/.test(this.text.slice(node.start, node.end)))
        this.#oddities.push({ kind: 'flaw', what: QUESTION_MARK, offset: node.start })
    }
    if (name) this.#anchors.set(name, { node, values: this.#values - values, levels: this.#deepest - depth })
    this.#deepest = Math.max(this.#deepest, deepest)
    this.#at = node.end
    return node
  }

  #alias(name: string, end: number, depth: number): DataNode {
    const anchor = this.#anchors.get(name)
    if (!anchor) throw new BrokenData(end, `*${name} names no anchor above it; put a text in quotes`)
    this.#device(`the alias *${name}`, end - 1)
    this.#count(anchor.values, depth + anchor.levels)
    this.#at = end
    return anchor.node
  }

  #collection(event: SequenceEvent | MappingEvent, depth: number): CollectionNode {
    const [isList, hasCommas] = [event.type === EVENT_ID.SEQUENCE, event.style === COLLECTION_STYLE.FLOW]
    // `[a: b]` holds a map without braces.
    const hasBrackets = hasCommas && this.text[event.start] === (isList ? '[' : '{')
    if (hasBrackets) this.#at = event.start + 1
    const members: Member[] = []
    while (this.events[this.#next]?.type !== EVENT_ID.POP) {
      if (hasBrackets) this.#pass(',')
      const start = this.#token()
      if (isList && !hasCommas) this.#pass('-')
      const key = isList ? undefined : this.#key(depth, hasCommas)
      members.push({ key, node: this.#node(depth + 1, hasCommas), start, end: this.#at })
    }
    this.#next++
    if (hasBrackets) for (const sign of [',', isList ? ']' : '}']) this.#pass(sign)
    // A copy has no spare room, which in a large file adds up.
    const own = isList ? members : this.#merged(members)
    return {
      kind: isList ? 'list' : 'map',
      members: own.slice(),
      hasCommas,
      start: event.start,
      end: this.#at,
    }
  }

  #key(depth: number, isInFlow: boolean): Member['key'] {
    if (/^\?\s/.test(this.text.slice(this.#token(), this.#token() + 2))) this.#pass('?')
    const key = this.#node(depth + 1, isInFlow)
    if (key.kind !== 'scalar')
      throw new BrokenData(key.start, 'a list or a map stands where a key belongs; put a text in quotes')
    this.#pass(':')
    return key
  }

  /** `<<: *base` brings the fields that the map does not set itself. */
  #merged(members: Member[]): Member[] {
    assertKeysDiffer(members)
    const merge = members.find(({ key }) => key?.value === '<<' && key.end - key.start === 2)
    if (!merge) return members
    this.#device('a merge key', merge.start)
    const bases = merge.node.kind === 'list' ? merge.node.members.map(({ node }) => node) : [merge.node]
    const fields = new Map<string, Member>()
    for (const member of [members, ...bases.map((base) => (base.kind === 'map' ? base.members : []))].flat())
      if (member !== merge && !fields.has(keyText(member))) fields.set(keyText(member), member)
    return [...fields.values()]
  }
}
