// A field of the mapping, such as `about.text` or `https://{domain}` -> what an entry says there.
import { posix } from 'node:path'
import type { Holder } from './slots.js'
import { fieldOf, type DataNode, type ScalarNode } from './tree.js'

/** A text, and the values that it is made of. A file's name is no value. */
export interface Reading {
  text: string
  field: string
  nodes: (ScalarNode | undefined)[]
}

const BRACES = /\{([^{}]+)\}/

/** A path leads through a list to each of its items, or by a number to one. */
function scalarsAt(node: DataNode | undefined, steps: readonly string[]): ScalarNode[] {
  const [step, ...rest] = steps
  if (node?.kind === 'list') {
    if (step !== undefined && /^\d+$/.test(step)) return scalarsAt(node.members[Number(step)]?.node, rest)
    return node.members.flatMap((member) => scalarsAt(member.node, steps))
  }
  if (node?.kind === 'map') return step === undefined ? [] : scalarsAt(fieldOf(node, step)?.node, rest)
  return node?.kind === 'scalar' && step === undefined ? [node] : []
}

function valuesAt(holder: Holder | undefined, steps: string[], file: string): (ScalarNode | string)[] {
  const [first, ...rest] = steps
  // A parent that is a list has a key, but its fields would be those of the entry's neighbours.
  const hasIt = holder?.parent?.node.kind === 'map' || rest[0] === '$key' || rest[0] === '$parent'
  if (first === '$parent') return hasIt ? valuesAt(holder?.parent, rest, file) : []
  if (first === '$file') return [posix.parse(file).name]
  if (first === '$folder') return [posix.basename(posix.parse(file).dir)]
  if (first === '$key') return holder?.key ? [holder.key] : []
  return scalarsAt(holder?.node, first === '$value' ? rest : steps)
}

function readPath(holder: Holder, path: string, file: string): Reading[] {
  return valuesAt(holder, path.split('.'), file).flatMap((value) => {
    const [text, node] = typeof value === 'string' ? [value] : [String(value.value ?? '').trim(), value]
    return text === '' ? [] : { text, field: path, nodes: [node] }
  })
}

function readTemplate(holder: Holder, field: string, file: string): Reading[] {
  const filled: Reading = { text: '', field, nodes: [] }
  for (const [at, part] of field.split(BRACES).entries()) {
    const reading = at % 2 === 1 ? readPath(holder, part, file).at(0) : { text: part, nodes: [] }
    if (!reading) return []
    filled.text += reading.text
    filled.nodes.push(...reading.nodes)
  }
  return [filled]
}

/** Of several fields, the first that the entry has. */
export function readField(holder: Holder, fields: string | string[] | undefined, file: string): Reading[] {
  for (const field of [fields ?? []].flat()) {
    const readings = (field.includes('{') ? readTemplate : readPath)(holder, field, file)
    if (readings.length > 0) return readings
  }
  return []
}

/** What each of the reading's nodes must hold for it to give `text`. */
export function partsFor({ field }: Reading, text: string): string[] | undefined {
  if (!field.includes('{')) return [text]
  const literal = (part: string) => part.replace(/[\\^$.*+?()[\]|]/g, '\\$&')
  const pattern = field.split(BRACES).map((part, at) => (at % 2 === 1 ? '(.+?)' : literal(part)))
  return new RegExp(`^${pattern.join('')}$`).exec(text)?.slice(1)
}
