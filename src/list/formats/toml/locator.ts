// Finds each value of a valid TOML text. A parser that keeps ranges takes a hundred times the file in memory.
import { parse } from 'smol-toml'
import { afterMark, nextToken, skip } from '../../data/text.js'
import { BrokenData, ExcessiveData, keyText } from '../../data/tree.js'
import type { CollectionNode, DataNode, DataTree, Member, Oddity, ScalarNode } from '../../data/tree.js'
import { LIMITS } from '../../limits.js'
import { endOfString } from './strings.js'

const BARE_KEY = /[\w-]+/y
const BARE_VALUE = /[\w.:+-]+(?: \d\d:[\w.:+-]+)?/y
/** A table takes the memory of this many values. */
const TABLE_WEIGHT = 4
const NEWER =
  'only TOML 1.1 allows this; keep braces on one line with no last comma, and write escapes as \\u'

/** A collection, the member that holds it, and the library's reading of it. */
interface Table {
  node: CollectionNode
  member?: Member
  values: unknown
  /** By key, or the last one of a list. */
  children: Map<string, Table>
  depth: number
}

const childOf = (values: unknown, key: string | number) =>
  (values as Record<string, unknown> | undefined)?.[key]

export class Locator {
  readonly #oddities: Oddity[] = []
  #tables = 0
  #at: number

  constructor(private readonly text: string) {
    this.#at = afterMark(text)
  }

  treeOf(values: unknown): DataTree {
    const root = this.#table('map', values, 0, 0)
    let open = [root]
    while (this.#peek() !== undefined) {
      const [start, last] = [this.#at, open.at(-1)?.node.end]
      const table = open.at(-1) ?? root
      const isHeader = this.#peek() === '['
      if (isHeader) open = this.#header(root)
      // A table that is taken up again further down keeps its first stretch, so that it spans no other.
      for (const { node, member } of isHeader ? open : [...open, ...this.#field(table)]) {
        if (node.end !== last && node.start !== start) continue
        node.end = this.#at
        if (member) member.end = this.#at
      }
    }
    return { root: root.node, oddities: this.#oddities }
  }

  #peek(): string | undefined {
    this.#at = nextToken(this.text, this.#at)
    return this.text[this.#at]
  }

  #take(pattern: RegExp): string {
    const start = this.#at
    this.#at = skip(pattern, this.text, start)
    if (this.#at === start) throw new BrokenData(start, 'this is not TOML; check the quotes and brackets')
    return this.text.slice(start, this.#at)
  }

  #string(): string {
    const start = this.#at
    this.#at = endOfString(this.text, start)
    return this.text.slice(start, this.#at)
  }

  #table(kind: CollectionNode['kind'], values: unknown, start: number, depth: number): Table {
    if (depth >= LIMITS.dataDepth) throw new ExcessiveData('dataDepth')
    if (++this.#tables * TABLE_WEIGHT > LIMITS.dataValues) throw new ExcessiveData('dataValues')
    return {
      node: { kind, members: [], hasCommas: false, start, end: start },
      values,
      children: new Map(),
      depth,
    }
  }

  #keys(): ScalarNode[] {
    const keys: ScalarNode[] = []
    do {
      if (keys.length > 0) this.#at++
      const [isQuoted, start] = [`"'`.includes(this.#peek() ?? ''), this.#at]
      const source = isQuoted ? this.#string() : this.#take(BARE_KEY)
      keys.push({
        kind: 'scalar',
        value: isQuoted ? (parse(`k=${source}`).k as string) : source,
        start,
        end: this.#at,
      })
    } while (this.#peek() === '.')
    return keys
  }

  /** Adds a table to a map under `key`, or to the end of a list. */
  #add(parent: Table, key: ScalarNode | undefined, start: number): Table {
    const values = childOf(parent.values, key ? String(key.value) : parent.node.members.length)
    const table = this.#table(Array.isArray(values) ? 'list' : 'map', values, start, parent.depth + 1)
    table.member = { key, node: table.node, start, end: start }
    parent.node.members.push(table.member)
    parent.children.set(keyText(table.member), table)
    return table
  }

  /** The tables along dotted keys. A list leads on to its last table, or to a new one at the very end. */
  #descend(from: Table, keys: ScalarNode[], start: number): Table[] {
    const path: Table[] = []
    for (const key of keys) {
      const parent = path.at(-1) ?? from
      const table = parent.children.get(String(key.value)) ?? this.#add(parent, key, start)
      path.push(table)
      if (table.node.kind !== 'list') continue
      const [last] = table.children.values()
      path.push(last && key !== keys.at(-1) ? last : this.#add(table, undefined, start))
    }
    return path
  }

  #header(root: Table): Table[] {
    const start = this.#at
    const brackets = this.#take(/\[\[?/y).length
    const keys = this.#keys()
    this.#at += brackets
    return [root, ...this.#descend(root, keys, start)]
  }

  /** Gives the tables that its dotted key leads through. */
  #field(table: Table): Table[] {
    const [start, keys] = [this.#at, this.#keys()]
    const path = this.#descend(table, keys.slice(0, -1), start)
    const [{ node: map, values, depth }, key] = [path.at(-1) ?? table, keys.at(-1)]
    this.#at++
    const node = this.#value(childOf(values, String(key?.value)), depth + 1)
    map.members.push({ key, node, start, end: node.end })
    return path
  }

  #value(values: unknown, depth: number): DataNode {
    const [opening, start] = [this.#peek(), this.#at]
    if (opening !== '[' && opening !== '{') return this.#scalar(values, opening === '"' || opening === "'")
    const table = this.#table(opening === '[' ? 'list' : 'map', values, start, depth)
    const { members } = table.node
    for (this.#at++; this.#peek() !== (opening === '[' ? ']' : '}');) {
      if (opening === '{') this.#field(table)
      else {
        const node = this.#value(childOf(values, members.length), depth + 1)
        members.push({ node, start: node.start, end: node.end })
      }
      if (this.#peek() === ',') this.#at++
    }
    if (opening === '{' && /^\{[ \t]*[\r\n#]|[,\n][ \t]*$/.test(this.text.slice(start, this.#at)))
      this.#oddities.push({ kind: 'flaw', what: NEWER, offset: start })
    return Object.assign(table.node, { hasCommas: true, end: ++this.#at })
  }

  #scalar(value: unknown, isQuoted: boolean): ScalarNode {
    const [start, source] = [this.#at, isQuoted ? this.#string() : this.#take(BARE_VALUE)]
    const end = this.#at
    if (source.startsWith('"') && /\\[ex]/.test(source.replaceAll('\\\\', '')))
      this.#oddities.push({ kind: 'flaw', what: NEWER, offset: start })
    if (value instanceof Date) return { kind: 'scalar', value: source, start, end, isDate: true }
    const plain = typeof value === 'bigint' ? Number(value) : (value as ScalarNode['value'])
    return { kind: 'scalar', value: plain, start, end }
  }
}
