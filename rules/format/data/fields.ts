// Whether a new entry has the fields and the types of the listed ones.
import type { DataEntry, DataValue } from '../../model/data-entry.js'
import type { Faults } from '../messages.js'
import { lookOf, type Customs } from './customs.js'
import { sayOfData as say } from './messages.js'

const NEARLY_ALL = 0.95

const spelling = (path: string) => path.toLowerCase().replace(/[-_ ]|s$/g, '')

function* typeFaults({ path, parent, key, type }: DataValue, entry: DataEntry, { fields }: Customs): Faults {
  const usual = fields.get(path)?.types
  if (usual && !usual.has(type)) yield say.wrongType({ path, type, usual: [...usual] })
  // Within a field that is itself new, or is no map elsewhere, there is nothing more to say.
  const isFirstNew = !usual && parent !== undefined && (fields.get(parent)?.types.has('map') ?? false)
  if (isFirstNew && !entry.isKeyInSchema(key)) {
    const like = [...fields.keys()].find((other) => spelling(other) === spelling(path))
    yield say.unknownField({ path, like })
  }
}

function* doubtFaults({ path, key, text, doubt }: DataValue, { fields }: Customs): Faults {
  if (doubt === 'cutShort') yield say.cutShort({ path, text })
  if (doubt === 'typedTwoWays' && !fields.get(path)?.doubtful.has(lookOf(text)))
    yield say.typedTwoWays({ path, text: text || key })
}

/** Links and sections are checked without the space around them, and a generator takes them with it. */
function* paddingFaults(
  { path, type, text }: DataValue,
  { mapping }: DataEntry,
  { fields }: Customs,
): Faults {
  const isEmptyItem = path.endsWith('[]') && type === 'text' && text.trim() === ''
  if (!isEmptyItem && (text === text.trim() || fields.get(path)?.isPadded)) return
  const exact = [mapping.url, mapping.repository ?? [], mapping.section ?? []].flat()
  const own = (path.replaceAll('[]', '') || '$value').toLowerCase()
  if (exact.some((field) => field.toLowerCase().split(/[{}]/).includes(own)))
    yield isEmptyItem ? say.emptyItem({ path }) : say.padded({ path })
}

export function* fieldFaults(entry: DataEntry, customs: Customs): Faults {
  const { entries, having } = customs
  for (const field of ['name', 'repository', 'section'] as const) {
    const isUsual = field === 'name' || (having[field] ?? 0) >= Math.max(1, entries * NEARLY_ALL)
    if (isUsual && entry.mapped[field] === undefined)
      yield say.missingField({ paths: [entry.mapping[field] ?? []].flat() })
  }
  for (const value of [...entry.keys(), ...entry.values()]) {
    const ofType = entries > 0 ? [...typeFaults(value, entry, customs)] : []
    yield* paddingFaults(value, entry, customs)
    // How a field is written does not matter while it does not belong.
    if (!ofType.some(({ code }) => code === 'unknownField')) yield* doubtFaults(value, customs)
    yield* ofType
  }
  if (entry.hasMark && !customs.hasMark) yield say.newMark()
  const [header] = customs.headers
  if (header !== undefined && entry.header !== undefined && !customs.headers.has(entry.header))
    yield say.otherHeader({ header })
  for (const fault of entry.schemaFaults()) yield say.againstSchema({ ...fault })
}
