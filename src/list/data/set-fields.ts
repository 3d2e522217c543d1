// New values for an entry's fields -> the ranges to replace.
import type { MappedField } from '../../../rules/model/data-entry.js'
import type { EntryFields } from '../format.js'
import { partsFor, type Reading } from './fields.js'
import type { FileOfRecord } from './file-of-record.js'
import type { Slot } from './slots.js'
import { indentOf, lineEndingIn, withIndent, type Splice } from './text.js'
import { fieldOf, type ScalarNode } from './tree.js'

/** A mapped link is a whole reading. Any other address is a part of one text. */
export type Address = { url: string } & ({ reading: Reading } | { node: ScalarNode })

interface Settable {
  readonly file: FileOfRecord
  readonly slot: Slot
  readonly addresses: Address[]
  readings(field: MappedField): Reading[]
}

class Rewriter {
  readonly #values = new Map<ScalarNode, string>()
  readonly #others: Splice[] = []

  constructor(private readonly record: Settable) {}

  #valueOf = (node: ScalarNode) => this.#values.get(node) ?? String(node.value ?? '')

  /** White space around it stays, such as the line break that ends a block of YAML. */
  #replace(node: ScalarNode, from: string, to: string): boolean {
    this.#values.set(
      node,
      this.#valueOf(node).replace(from, () => to),
    )
    return true
  }

  #setReading(reading: Reading, text: string): boolean {
    const parts = partsFor(reading, text)
    return reading.nodes.every((node, at) => {
      const part = parts?.[at]
      return node && part !== undefined && this.#replace(node, this.#valueOf(node).trim(), part)
    })
  }

  /** It goes in before the entry's last field, and is parted from it as that is from the one before. */
  #addField(key: string, value: string): boolean {
    const { slot, file } = this.record
    const empty = fieldOf(slot.node, key)?.node
    if (empty) return empty.kind === 'scalar' && this.#replace(empty, this.#valueOf(empty), value)
    const last = slot.node.kind === 'map' ? slot.node.members.at(-1) : undefined
    const field = slot.node.kind === 'map' && file.rules.syntax.spellField?.(key, value, slot.node)
    if (!last || !field || slot.node.kind === 'scalar') return false
    const lineStart = withIndent(file.text, last.start)
    const startsLine = lineStart === 0 || file.text[lineStart - 1] === '\n'
    const space = startsLine
      ? lineEndingIn(file.text) + indentOf(file.text.slice(lineStart, last.start))
      : ' '
    this.#others.push({
      start: last.start,
      end: last.start,
      text: field + (slot.node.hasCommas ? ',' : '') + space,
    })
    return true
  }

  set(field: MappedField, text: string | undefined): boolean {
    if (text === undefined) return true
    const [first, ...others] = this.record.readings(field)
    const [key = '$'] = [this.record.file.rules.mapping[field] ?? []].flat()
    if (!first) return !/[.{$]/.test(key) && this.#addField(key, text)
    // One section takes the place of all.
    const [start, end] = [first.nodes[0]?.end, others.at(-1)?.nodes[0]?.end]
    if (field === 'section' && start !== undefined && end !== undefined)
      this.#others.push({ start, end, text: '' })
    return first.text === text || this.#setReading(first, text)
  }

  setUrls(urls: readonly string[] | undefined): boolean {
    if (!urls) return true
    const { addresses } = this.record
    const set = addresses.map((address, at) => {
      const url = urls[at] ?? ''
      if (url === address.url) return true
      return 'reading' in address
        ? this.#setReading(address.reading, url)
        : this.#replace(address.node, address.url, url)
    })
    return urls.length === addresses.length && !set.includes(false)
  }

  get splices(): Splice[] {
    const { file } = this.record
    const respelt = [...this.#values].map(([node, value]) => ({
      start: node.start,
      end: node.end,
      text: file.rules.syntax.spell(value, { source: file.sourceOf(node), node }),
    }))
    return [...respelt, ...this.#others]
  }
}

/** `undefined` where a field cannot be written, such as one that is the file's name. */
export function splicesToSet(record: Settable, fields: EntryFields): Splice[] | undefined {
  const rewriter = new Rewriter(record)
  const isSet =
    rewriter.setUrls(fields.urls) &&
    rewriter.set('name', fields.name) &&
    rewriter.set('description', fields.description) &&
    rewriter.set('section', fields.section)
  return isSet ? rewriter.splices : undefined
}
