// One version of a data file: its tree, and the entries that the mapping finds in it.
import type { Range } from '../hunks.js'
import type { DataRules, FileOfRecord } from './file-of-record.js'
import { DataRecord } from './record.js'
import type { SchemaFinding } from './schema.js'
import { slotsIn, type Slot } from './slots.js'
import { afterMark, lineFinder } from './text.js'
import type { DataNode, DataTree } from './tree.js'

export class DataFile implements FileOfRecord {
  readonly records: DataRecord[]
  /** Items among the entries that have neither a name nor a link. */
  readonly strays: DataRecord[]
  #lineAt?: (offset: number) => number
  #schemaFindings?: SchemaFinding[] | { unchecked: string }

  constructor(
    readonly path: string,
    readonly text: string,
    readonly tree: DataTree,
    readonly rules: DataRules,
  ) {
    const slots = text ? slotsIn(tree.root, text, rules.mapping.entries, rules.syntax.hasComments) : []
    const all = slots.map((slot) => new DataRecord(this, slot))
    this.records = all.filter((record) => record.isEntry)
    this.strays = all.filter((record) => record.slot.container?.kind === 'list' && !record.isEntry)
  }

  lineAt(offset: number): number {
    return offset === 0 ? 1 : (this.#lineAt ??= lineFinder(this.text))(offset)
  }

  sourceOf({ start, end }: Range): string {
    return this.text.slice(start, end)
  }

  recordAt(offset: number): DataRecord | undefined {
    let [low, high] = [0, this.records.length]
    while (high - low > 1) {
      const middle = (low + high) >> 1
      if ((this.records[middle]?.slot.start ?? 0) <= offset) low = middle
      else high = middle
    }
    const record = this.records[low]
    return record && record.slot.start <= offset && offset <= record.slot.end ? record : undefined
  }

  /** Those within `record`, or else those that are about no one entry. */
  schemaFindingsOf(record: { slot: Slot } | undefined): SchemaFinding[] {
    const ownerOf = ({ offset, nodes }: SchemaFinding) => {
      const there = this.recordAt(offset)
      return there && nodes.includes(there.slot.node) ? there : undefined
    }
    return 'unchecked' in this.schemaFindings
      ? []
      : this.schemaFindings.filter((each) => ownerOf(each) === record)
  }

  get entryNodes(): Set<DataNode> {
    return new Set(this.records.map(({ slot }) => slot.node))
  }

  /** The text before and behind its entries, if it holds no other value and no other comment. */
  get frame(): [string, string] | undefined {
    const [first, last, entries] = [this.records[0], this.records.at(-1), this.entryNodes]
    const leadsToEntries = (node: DataNode): boolean =>
      entries.has(node) ||
      (node.kind !== 'scalar' &&
        node.members.length > 0 &&
        node.members.every((each) => leadsToEntries(each.node)))
    if (!first || !last || !leadsToEntries(this.tree.root)) return undefined
    const gaps = [...this.records, undefined].map((record, at) =>
      this.text.slice(this.records[at - 1]?.slot.end ?? 0, record?.slot.start),
    )
    if (this.rules.syntax.hasComments && gaps.some((gap) => gap.includes('#'))) return undefined
    return [this.text.slice(0, first.slot.start), this.text.slice(last.slot.end)]
  }

  get hasMark(): boolean {
    return afterMark(this.text) > 0
  }

  get schemaFindings(): SchemaFinding[] | { unchecked: string } {
    return (this.#schemaFindings ??=
      (this.text && this.rules.schema?.check(this.tree.root, this.text.length)) || [])
  }
}
