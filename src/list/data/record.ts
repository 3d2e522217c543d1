// One entry of a data file, as the mapping reads it.
import type { DataEntry, MappedField } from '../../../rules/model/data-entry.js'
import type { Entry, Link } from '../../../rules/model/entry.js'
import { addressesIn } from '../../../rules/model/identity.js'
import { readField, type Reading } from './fields.js'
import type { FileOfRecord } from './file-of-record.js'
import { splicesToSet, type Address } from './set-fields.js'
import type { Holder, Slot } from './slots.js'
import { spliced, type Splice } from './text.js'
import { plainOf, type ScalarNode } from './tree.js'
import { scalarsIn, valuesIn } from './values.js'

const FIELDS: MappedField[] = ['name', 'url', 'repository', 'description', 'section']

/** Of what many entries may share, which would else count as often. */
const LONGEST_SHARED = 300

const oneLine = (text = '') =>
  text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)
    .join(' ')

const keysOf = (holder: Holder | undefined): ScalarNode[] =>
  holder?.key ? [holder.key, ...keysOf(holder.parent)] : []

export class DataRecord {
  constructor(
    readonly file: FileOfRecord,
    readonly slot: Slot,
  ) {}

  readings(field: MappedField): Reading[] {
    return readField(this.slot, this.file.rules.mapping[field], this.file.path)
  }

  #text(field: MappedField): string | undefined {
    return this.readings(field)[0]?.text
  }

  /** It has a link, or a name and fields of its own. */
  get isEntry(): boolean {
    return (
      this.#text('url') !== undefined || (this.slot.node.kind === 'map' && this.#text('name') !== undefined)
    )
  }

  get name(): string {
    return oneLine(this.#text('name') ?? this.#text('url'))
  }

  get sections(): string[] {
    return this.readings('section').map(({ text }) => text.slice(0, LONGEST_SHARED))
  }

  get source(): string {
    return this.file.sourceOf(this.slot)
  }

  get line(): number {
    return this.file.lineAt(this.slot.start)
  }

  /** Equal for entries that a generator cannot tell apart. */
  get content(): string {
    return JSON.stringify([
      String(this.slot.key?.value).slice(0, LONGEST_SHARED),
      this.sections,
      plainOf(this.slot.node),
    ])
  }

  /** Of several fields for one link, the later ones name the project too, so no duplicate hides in them. */
  get links(): Link[] {
    const { mapping } = this.file.rules
    const own = [mapping.url, mapping.repository ?? []]
      .flat()
      .flatMap((field) => readField(this.slot, field, this.file.path)[0]?.text ?? [])
    const mentioned = addressesIn(this.#text('description') ?? '')
    const { name } = this
    return [...new Set([...own, ...mentioned])].map((url) =>
      own.includes(url) ? { url, text: name, isOwn: true } : { url, text: url, isOwn: false },
    )
  }

  /** The mapped ones first, and each place once. */
  get addresses(): Address[] {
    const [[url], [repository]] = [this.readings('url'), this.readings('repository')]
    const mapped = [url, repository?.field === url?.field ? undefined : repository].flatMap(
      (each) => each ?? [],
    )
    const others = scalarsIn(this.slot.node).filter(
      (node) => !mapped.some(({ nodes }) => nodes.includes(node)),
    )
    return [
      ...mapped.map((reading) => ({ url: reading.text, reading })),
      ...others.flatMap((node) => addressesIn(String(node.value)).map((url) => ({ url, node }))),
    ]
  }

  /** `undefined` where a range lies outside it, as its parent's name or an anchor does. */
  sourceWith(splices: readonly Splice[] | undefined): string | undefined {
    const { start, end } = this.slot
    if (!splices || splices.some((splice) => splice.start < start || splice.end > end)) return undefined
    return spliced(
      this.source,
      splices.map((splice) => ({ ...splice, start: splice.start - start, end: splice.end - start })),
    )
  }

  #withoutUrls(): string {
    const rests = new Map<ScalarNode, string>()
    for (const address of this.addresses) {
      if ('reading' in address)
        for (const node of address.reading.nodes.filter((each) => each !== undefined)) rests.set(node, '')
      else {
        const rest = rests.get(address.node) ?? String(address.node.value)
        rests.set(address.node, rest.replace(address.url, '\0'))
      }
    }
    const masks = [...rests].map(([{ start, end }, rest]) => ({ start, end, text: JSON.stringify(rest) }))
    return JSON.stringify([this.sections, (this.sourceWith(masks) ?? this.source).replaceAll('\r\n', '\n')])
  }

  #syntax(): DataEntry {
    const { file } = this
    return {
      kind: 'data',
      mapping: file.rules.mapping,
      mapped: Object.fromEntries(FIELDS.map((field) => [field, this.#text(field)])),
      sections: this.sections,
      header: file.tree.header,
      hasMark: file.hasMark,
      frame: () => file.frame,
      values: () => valuesIn(this.slot.node),
      keys: () => [...new Set(keysOf(this.slot))].flatMap((key) => valuesIn(key, '$key')),
      withoutUrls: () => this.#withoutUrls(),
      sourceWith: (fields) => this.sourceWith(splicesToSet(this, fields)),
      schemaFaults: () => file.schemaFindingsOf(this).map(({ key, problem }) => ({ path: key, problem })),
      isKeyInSchema: (key) => file.rules.schema?.keys.has(key) ?? false,
    }
  }

  get entry(): Entry {
    const texts = scalarsIn(this.slot.node).flatMap(({ value }) => (typeof value === 'string' ? value : []))
    return {
      name: this.name,
      url: this.#text('url') ?? '',
      description: oneLine(this.#text('description')),
      links: this.links,
      urls: this.addresses.map(({ url }) => url),
      images: [],
      texts: texts.includes(this.name) ? texts : [this.name, ...texts],
      source: this.source,
      syntax: this.#syntax(),
    }
  }
}
