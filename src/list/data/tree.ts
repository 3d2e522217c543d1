// The one tree that YAML, JSON, TOML and CSV are read into: values, and where each is written.
import type { Doubt } from '../../../rules/model/data-entry.js'
import type { Range } from '../hunks.js'

export interface ScalarNode extends Range {
  kind: 'scalar'
  value: string | number | boolean | null
  doubt?: Doubt | undefined
  /** It is a date in a format that has such a type. `value` is its text. */
  isDate?: boolean
  /** It stands in YAML's brackets, where a comma would end it. */
  isInFlow?: boolean
}

/** An item or a field, from its dash, key or header to the end of its value. */
export interface Member extends Range {
  key?: ScalarNode | undefined
  node: DataNode
}

export interface CollectionNode extends Range {
  kind: 'list' | 'map'
  members: Member[]
  /** Commas stand between its members. */
  hasCommas: boolean
  /** It is a row, whose columns may be named in any letter case. */
  isRow?: boolean
}

export type DataNode = ScalarNode | CollectionNode

/** What a file may keep, but no pull request may bring unseen. */
export interface Oddity {
  /** A `device` changes how other text is read. A `flaw` is one that some parsers refuse or read otherwise. */
  kind: 'device' | 'flaw'
  what: string
  offset: number
}

export interface DataTree {
  root: DataNode
  oddities: Oddity[]
  /** Of a sheet: its first row, without quotes. */
  header?: string
  /** Where the text goes on with further documents, which are not read. */
  restAt?: number
}

/** What one format adds to the shared code. */
export interface DataSyntax {
  /** Throws `BrokenData` or `ExcessiveData`. */
  parse(text: string): DataTree
  /** `value` as it is written in place of `old`, in the same quotes where they can hold it. */
  spell(value: string, old?: { source: string; node: ScalarNode }): string
  /** A new field of a map. Absent where a row has all its cells anyway. */
  spellField?(key: string, value: string, map: CollectionNode): string
  /** No value comes without one of these, so they can be counted before a parse. */
  valueSigns: RegExp
  /** A hash sign starts a comment. */
  hasComments: boolean
  /** Spreadsheets open it, and run what looks like a formula. */
  isSheet?: boolean
}

export class BrokenData extends Error {
  constructor(
    readonly offset: number,
    reason: string,
  ) {
    super(reason)
  }
}

export class ExcessiveData extends Error {
  constructor(readonly limit: 'dataDepth' | 'dataValues') {
    super(limit)
  }
}

export const repeatedKey = (key: string, offset: number): BrokenData =>
  new BrokenData(offset, `the key ${JSON.stringify(key)} is there twice; keep one`)

export const keyText = ({ key }: Member): string => String(key?.value)

export function fieldOf(node: DataNode, key: string): Member | undefined {
  if (node.kind !== 'map') return undefined
  const exact = node.members.find((member) => keyText(member) === key)
  if (exact ?? !node.isRow) return exact
  return node.members.find((member) => keyText(member).toLowerCase() === key.toLowerCase())
}

export function assertKeysDiffer(members: readonly Member[]): void {
  const seen = new Set<string>()
  for (const member of members) {
    if (seen.has(keyText(member))) throw repeatedKey(keyText(member), member.start)
    seen.add(keyText(member))
  }
}

/** As `JSON.parse` would give it, without the nodes in `leftOut`. */
export function plainOf(node: DataNode, leftOut?: ReadonlySet<DataNode>): unknown {
  if (node.kind === 'scalar') return node.value
  const members = leftOut ? node.members.filter((member) => !leftOut.has(member.node)) : node.members
  return node.kind === 'list'
    ? members.map((member) => plainOf(member.node, leftOut))
    : Object.fromEntries(members.map((member) => [keyText(member), plainOf(member.node, leftOut)]))
}
