// A text -> its tree, or why it has none. The limits are checked before a parser takes any memory.
import { setFlagsFromString } from 'node:v8'
import type { Unreadable } from '../../../rules/model/submission.js'
import { LIMITS } from '../limits.js'
import { overLimit } from '../unreadable.js'
import { lineFinder } from './text.js'
import { BrokenData, ExcessiveData, type DataNode, type DataSyntax, type DataTree } from './tree.js'

const LARGE = 1_000_000

const NOTHING: DataTree = { root: { kind: 'scalar', value: null, start: 0, end: 0 }, oddities: [] }

function hasTooManyValues(text: string, { valueSigns }: DataSyntax): boolean {
  const signs = new RegExp(valueSigns, 'g')
  let count = 0
  while (count <= LIMITS.dataValues && signs.test(text)) count++
  return count > LIMITS.dataValues
}

/** An alias counts each time that it is used, and so does the name of a column. */
function lengthOf(node: DataNode | undefined): number {
  if (!node || node.kind === 'scalar') return typeof node?.value === 'string' ? node.value.length : 0
  return node.members.reduce((sum, member) => sum + lengthOf(member.key) + lengthOf(member.node), 0)
}

export function readTree(text: string, syntax: DataSyntax): DataTree | Unreadable {
  if (text === '') return NOTHING
  if (text.length > LIMITS.dataBytes) return overLimit('the file', 'dataBytes')
  if (text.includes('\0')) return { cause: 'notText' }
  if (/\r./.test(text) && !text.trimEnd().includes('\n')) return { cause: 'carriageReturns' }
  if (hasTooManyValues(text, syntax)) return overLimit('the file', 'dataValues')
  // A parse leaves much garbage, and V8 would let the heap grow to four times what is in use.
  if (text.length > LARGE) setFlagsFromString('--heap-growing-percent=30')
  try {
    const tree = syntax.parse(text)
    return lengthOf(tree.root) > 2 * LIMITS.dataBytes ? overLimit('the file', 'dataBytes') : tree
  } catch (error) {
    if (error instanceof ExcessiveData) return overLimit('the file', error.limit)
    if (!(error instanceof BrokenData)) throw error
    return { cause: 'broken', line: lineFinder(text)(error.offset), reason: error.message }
  }
}
