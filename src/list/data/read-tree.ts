// A text -> its tree, or why it has none. The limits are checked before a parser takes any memory.
import type { Unreadable } from '../../../rules/model/submission.js'
import { LIMITS } from '../limits.js'
import { overLimit } from '../unreadable.js'
import { lineFinder } from './text.js'
import { BrokenData, ExcessiveData, type DataSyntax, type DataTree } from './tree.js'

const NOTHING: DataTree = { root: { kind: 'scalar', value: null, start: 0, end: 0 }, oddities: [] }

/** Each value takes one of these signs, in any of the formats. */
function hasTooManyValues(text: string, { isSheet }: DataSyntax): boolean {
  const signs = isSheet ? /[,;\t\n]/g : /,\r?\n?|[\r\n[{\x85\u2028\u2029]\n?|[-?] /g
  let count = 0
  while (count <= LIMITS.dataValues && signs.test(text)) count++
  return count > LIMITS.dataValues
}

export function readTree(text: string, syntax: DataSyntax): DataTree | Unreadable {
  if (text === '') return NOTHING
  if (text.length > LIMITS.dataBytes) return overLimit('the file', 'dataBytes')
  if (text.includes('\0')) return { cause: 'notText' }
  if (/\r./.test(text) && !text.trimEnd().includes('\n')) return { cause: 'carriageReturns' }
  if (hasTooManyValues(text, syntax)) return overLimit('the file', 'dataValues')
  try {
    return syntax.parse(text)
  } catch (error) {
    if (error instanceof ExcessiveData) return overLimit('the file', error.limit)
    if (!(error instanceof BrokenData)) throw error
    return { cause: 'broken', line: lineFinder(text)(error.offset), reason: error.message }
  }
}
