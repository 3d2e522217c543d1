// What several pull requests need of one key -> one line of policy.
import { Document } from 'yaml'
import { forLog } from '../../../report/escape.js'
import type { Need, Value } from './cause.js'

/** One outlier should not set a limit. */
const SHARE_TO_FIT = 0.9

/** `needs` are those of each pull request in turn. */
function valueFor(key: string, needs: readonly (readonly Need[])[]): Value | undefined {
  const values = needs.flat().map(({ value }) => value)
  // What a terminal would show otherwise than it is written cannot be pasted.
  if (values.every((value) => Array.isArray(value)))
    return [...new Set(values.flat())].filter((item) => forLog(item) === item)
  if (!values.every((value) => typeof value === 'number'))
    return values.find((value) => !Array.isArray(value))
  const sign = key.startsWith('min-') ? -1 : 1
  const loosest = needs.map((own) => Math.max(...own.map(({ value }) => sign * Number(value))))
  return sign * (loosest.sort((a, b) => a - b)[Math.ceil(SHARE_TO_FIT * loosest.length) - 1] ?? 0)
}

export function lineFor(needs: readonly (readonly Need[])[]): string | undefined {
  const [top, ...keys] = needs[0]?.[0]?.keys ?? []
  if (top === undefined) return undefined
  const value = keys.reduceRight<unknown>(
    (inner, key) => ({ [key]: inner }),
    valueFor(keys.at(-1) ?? top, needs),
  )
  const yaml = new Document(value).toString({ collectionStyle: 'flow', lineWidth: 0 })
  const line = `${top}: ${yaml.trimEnd()}`
  return forLog(line) === line ? line : undefined
}
