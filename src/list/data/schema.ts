// A list's JSON Schema. Nothing is fetched for it, and it gets only so much time.
import { Script } from 'node:vm'
import { Validator, type OutputUnit, type Schema, type SchemaDraft } from '@cfworker/json-schema'
import { fieldOf, plainOf, type DataNode } from './tree.js'

export interface SchemaFinding {
  /** Of the value that is at fault. */
  offset: number
  /** From the root down to it. */
  nodes: DataNode[]
  /** The last key on the way to it. */
  key: string
  problem: string
}

export interface DataSchema {
  /** Every field that it names, at any depth. */
  keys: ReadonlySet<string>
  check(root: DataNode, length: number): SchemaFinding[] | { unchecked: string }
}

const MILLISECONDS = 3000
const MILLISECONDS_PER_CHARACTER = 0.005

const DRAFTS: [string, SchemaDraft][] = [
  ['draft-04', '4'],
  ['draft-06', '7'],
  ['draft-07', '7'],
  ['2019-09', '2019-09'],
]

function keysIn(schema: unknown): string[] {
  if (typeof schema !== 'object' || schema === null) return []
  return [...Object.keys((schema as Schema).properties ?? {}), ...Object.values(schema).flatMap(keysIn)]
}

/** The library also reports each keyword on the way down to a fault, and every branch of a choice. */
function causesAmong(errors: readonly OutputUnit[]): OutputUnit[] {
  const isSummary = (error: OutputUnit, next: OutputUnit | undefined) =>
    next?.keyword !== 'false' &&
    error.keyword !== 'anyOf' &&
    error.keyword !== 'oneOf' &&
    (next?.keywordLocation.startsWith(`${error.keywordLocation}/`) ?? false)
  const causes = errors.filter(
    (error, at) =>
      error.keyword !== 'false' &&
      !isSummary(error, errors[at + 1]) &&
      !/\/(any|one)Of\//.test(error.keywordLocation),
  )
  return causes.length > 0 ? causes : errors.slice(0, 1)
}

function findingOf(root: DataNode, { instanceLocation, error }: OutputUnit): SchemaFinding {
  const finding = { offset: root.start, nodes: [root], key: '', problem: error.slice(0, 200) }
  for (const written of instanceLocation.split('/').slice(1)) {
    const step = decodeURIComponent(written).replaceAll('~1', '/').replaceAll('~0', '~')
    const node = finding.nodes.at(-1) ?? root
    const member = node.kind === 'list' ? node.members[Number(step)] : fieldOf(node, step)
    if (!member) break
    finding.nodes.push(member.node)
    if (member.key) finding.key = step
    // The value of an alias stands further up, in another entry.
    finding.offset = Math.max(finding.offset, member.start)
  }
  return finding
}

export function dataSchemaOf(schema: unknown): DataSchema {
  const named = String((schema as Schema | null)?.$schema)
  const draft = DRAFTS.find(([name]) => named.includes(name))?.[1] ?? '2020-12'
  const validator = new Validator(schema as Schema, draft, false)
  return {
    keys: new Set(keysIn(schema)),
    check(root, length) {
      const timeout = Math.round(MILLISECONDS + length * MILLISECONDS_PER_CHARACTER)
      const validate = () => validator.validate(plainOf(root)).errors
      try {
        // Only a script's time limit can stop a pattern that backtracks.
        const errors = new Script('validate()').runInNewContext({ validate }, { timeout }) as OutputUnit[]
        return causesAmong(errors).map((error) => findingOf(root, error))
      } catch (error) {
        const { code, message } = error as NodeJS.ErrnoException
        if (code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return { unchecked: 'it takes too long on this file' }
        const reference = /^Unresolved \$ref (".*?")/.exec(message)?.[1]
        return { unchecked: reference ? `its $ref ${reference} is outside it, and is not fetched` : message }
      }
    },
  }
}
