// A policy file as people save it -> the policy, or one error that says where and what.
import { isMap, isScalar, isSeq, LineCounter, parseDocument, type Document } from 'yaml'
import * as z from 'zod'
import { messageOf, RunError } from '../run-error.js'
import type { PolicyFile } from './file.js'
import { normalise, type JsonSchema } from './normalise.js'
import { pathTestOf } from './path-pattern.js'
import { overlay, policyOf, rulesIn, type Layer, type Policy } from './policy.js'
import { readPreset } from './presets.js'
import { problemsOf, type Problem } from './problems.js'
import { policyFileSchema } from './schema.js'
import { scopesOf, type Scope } from './scopes.js'

const MOST_PROBLEMS_SHOWN = 5

/** Windows editors and shells write UTF-16 with a byte order mark. */
function decode(bytes: Uint8Array): string {
  const encoding = { '255,254': 'utf-16le', '254,255': 'utf-16be' }[bytes.subarray(0, 2).join()] ?? 'utf-8'
  return new TextDecoder(encoding).decode(bytes).replace(/\r\n?/g, '\n')
}

/** The offset of the deepest key or item along `path` that the document has. */
function offsetOf(node: unknown, [step, ...rest]: readonly PropertyKey[]): number | undefined {
  if (isSeq(node) && typeof step === 'number') {
    const item = node.items[step]
    return offsetOf(item, rest) ?? (isScalar(item) || isMap(item) ? item.range?.[0] : undefined)
  }
  if (!isMap(node) || step === undefined) return undefined
  const isStep = (key: unknown) =>
    isScalar(key) && String(key.value).toLowerCase() === String(step).toLowerCase()
  const pair = node.items.find(({ key }) => isStep(key))
  return offsetOf(pair?.value, rest) ?? (isScalar(pair?.key) ? pair.key.range?.[0] : undefined)
}

class PolicySource {
  readonly #lines = new LineCounter()
  readonly #document: Document

  constructor(
    private readonly path: string,
    text: string,
  ) {
    this.#document = parseDocument(text, { lineCounter: this.#lines, prettyErrors: false })
  }

  #place(offset = 0): string {
    return `${this.path}, line ${this.#lines.linePos(offset).line}`
  }

  refuse(problems: readonly Problem[]): RunError {
    const messages = problems
      .slice(0, MOST_PROBLEMS_SHOWN)
      .map(({ path, message }) => `${this.#place(offsetOf(this.#document.contents, path))}: ${message}`)
    return new RunError(messages.join(' '))
  }

  #value(): unknown {
    const remedy = 'Check the indentation, and put quotes around a value such as "*" or " - ".'
    const [error] = this.#document.errors
    if (error)
      throw new RunError(`${this.#place(error.pos[0])}: this is not valid YAML (${error.message}). ${remedy}`)
    try {
      return this.#document.toJS() ?? {}
    } catch (cause) {
      throw new RunError(`${this.path} is not valid YAML (${messageOf(cause)}). ${remedy}`)
    }
  }

  layer(schema: z.ZodType, jsonSchema: JsonSchema): Layer {
    const value = normalise(this.#value(), jsonSchema)
    const { error } = schema.safeParse(value)
    if (error) throw this.refuse(problemsOf(error.issues, value, jsonSchema))
    // The parsed copy has every default filled in, which would hide the layers below.
    return value as Layer
  }
}

function conflictsIn(scopes: readonly Scope[]): Problem[] {
  return scopes.flatMap((scope) => {
    const isAround = ({ files, heading }: Scope) =>
      (!files || files === scope.files) && (!heading || heading.key === scope.heading?.key)
    const around = scopes.filter(isAround).sort((a, b) => Number(!!a.heading) - Number(!!b.heading))
    return rulesIn(around).flatMap(({ rule, on, options }) => {
      const conflict = on ? rule.conflict?.(options) : undefined
      const path = [...scope.keys, 'rules', rule.id]
      return conflict ? { path, message: `in \`${path.join('.')}\`, ${conflict}.` } : []
    })
  })
}

/** `change` is YAML, whose values are set as if the file were edited. */
export async function parsePolicy(file: PolicyFile, change?: string): Promise<Policy> {
  const schema = policyFileSchema()
  const jsonSchema = z.toJSONSchema(schema, { io: 'input' })
  const source = new PolicySource(file.path, decode(file.bytes))
  const own = source.layer(schema, jsonSchema)
  const changed = change && new PolicySource('the change', change).layer(schema, jsonSchema)
  const layers: Layer[] = [changed ? overlay(own, changed) : own]
  for (let name = layers[0]?.extends; name && name !== 'default'; name = layers[0]?.extends) {
    layers.unshift(new PolicySource(`the preset ${name}`, await readPreset(name)).layer(schema, jsonSchema))
  }
  const patterns = layers.flatMap((layer) => Object.keys(layer.files ?? {}))
  const globs = new Map(
    await Promise.all(patterns.map(async (each) => [each, await pathTestOf(each)] as const)),
  )
  const conflicts = conflictsIn(layers.flatMap((layer) => scopesOf(layer, globs)))
  if (conflicts.length > 0) throw source.refuse(conflicts.slice(0, 1))
  return policyOf(layers, globs)
}
