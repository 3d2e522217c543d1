// Every value of an entry, under a path that is the same in all entries.
import type { DataType, DataValue } from '../../../rules/model/data-entry.js'
import { keyText, type DataNode, type ScalarNode } from './tree.js'

export function typeOf(node: DataNode): DataType {
  if (node.kind !== 'scalar') return node.kind
  if (node.value === null) return 'empty'
  if (typeof node.value === 'string') return node.isDate ? 'date' : 'text'
  return typeof node.value === 'number' ? 'number' : 'boolean'
}

/** A key such as `2026-08` or `1.2.0` is itself a value, and no name of a field. */
const IS_VALUE = /^v?\d[\d./-]*$/
/** Without quotes, such a key would pass for a path to another field. */
const LIKE_PATH = /^$|[.[\]]/

const stepFor = (key: string) => (IS_VALUE.test(key) ? '*' : LIKE_PATH.test(key) ? JSON.stringify(key) : key)

const LONGEST_PATH = 200

export function valuesIn(node: DataNode, path = '', key?: ScalarNode, parent?: string): DataValue[] {
  const isScalar = node.kind === 'scalar'
  const own = {
    path,
    parent,
    key: key ? String(key.value) : '',
    type: typeOf(node),
    text: isScalar ? String(node.value ?? '') : '',
    doubt: (isScalar ? node.doubt : undefined) ?? key?.doubt,
  }
  if (isScalar) return [own]
  const stem = path.slice(0, LONGEST_PATH)
  const inner = node.members.flatMap((member) =>
    member.key
      ? valuesIn(member.node, `${stem}${stem && '.'}${stepFor(keyText(member))}`, member.key, path)
      : valuesIn(member.node, `${stem}[]`, key && { ...key, doubt: undefined }),
  )
  return [own, ...inner]
}

export const scalarsIn = (node: DataNode): ScalarNode[] =>
  node.kind === 'scalar' ? [node] : node.members.flatMap((member) => scalarsIn(member.node))

const MOST_PATHS = 12

/** What a mapping could name, the commonest first. */
export function pathsIn(nodes: readonly DataNode[]): string[] {
  const times = new Map<string, number>()
  for (const { path, type } of nodes.flatMap((node) => valuesIn(node)))
    if (type !== 'list' && type !== 'map') times.set(path || '$value', (times.get(path || '$value') ?? 0) + 1)
  return [...times]
    .sort(([, a], [, b]) => b - a)
    .slice(0, MOST_PATHS)
    .map(([path]) => path)
}
