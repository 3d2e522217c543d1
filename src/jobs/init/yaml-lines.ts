// YAML with comments, a line at a time.
import { stringify } from 'yaml'
import { forLog } from '../../report/escape.js'

const FLOW = {
  collectionStyle: 'flow',
  lineWidth: 0,
  singleQuote: true,
  blockQuote: false,
  compat: 'yaml-1.1',
} as const

/** Any value, as YAML on one line. `No` is quoted, since older parsers take it for `false`. */
export const inline = (value: unknown) => stringify(value, FLOW).trimEnd()

export const comment = (text: string) => `# ${forLog(text)}`

export const setting = (key: string, value: unknown, remark?: string) =>
  `${key}: ${inline(value)}${remark ? ` ${comment(remark)}` : ''}`

export const block = (key: string, lines: readonly string[]) =>
  lines.length > 0 ? [`${inline(key)}:`, ...lines.map((line) => `  ${line}`)] : []
