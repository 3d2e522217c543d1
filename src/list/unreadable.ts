// What keeps a file or a change from being read. None of it takes a parse.
import type { Unreadable } from '../../rules/model/submission.js'
import { LIMITS } from './limits.js'
import { bareLines } from './lines.js'

const UNITS: Record<keyof typeof LIMITS, string> = {
  listBytes: 'bytes',
  listLines: 'lines',
  files: 'files',
  allBytes: 'bytes',
  changedFiles: 'files',
  changedLines: 'lines',
  addedCharacters: 'characters',
  lineLength: 'characters',
  nesting: 'levels',
  dataBytes: 'bytes',
  dataValues: 'values',
  dataDepth: 'levels',
}

export const overLimit = (what: string, limit: keyof typeof LIMITS): Unreadable => ({
  cause: 'overLimit',
  what,
  limit: LIMITS[limit],
  unit: UNITS[limit],
})

export function obstacleIn(versions: readonly string[]): Unreadable | undefined {
  const texts = [...new Set(versions)]
  if (texts.some((text) => text.length > LIMITS.listBytes)) return overLimit('the list', 'listBytes')
  if (texts.some((text) => text.includes('\0'))) return { cause: 'notText' }
  if (texts.some((text) => text.includes('\r') && !text.trimEnd().includes('\n') && /\r./.test(text)))
    return { cause: 'carriageReturns' }
  const isLong = texts.some((text) => bareLines(text).length > LIMITS.listLines)
  return isLong ? overLimit('the list', 'listLines') : undefined
}
