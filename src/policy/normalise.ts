// Forgives what people mean no difference by: letter case, and a key left without a value.
import type * as z from 'zod'
import { isMapping } from './policy.js'

export type JsonSchema = z.core.JSONSchema.BaseSchema

const asSchema = (value: unknown): JsonSchema => (isMapping(value) ? value : {})

export const branchesOf = (schema: JsonSchema): JsonSchema[] => schema.anyOf?.flatMap(branchesOf) ?? [schema]

export const keysOf = (schema: JsonSchema): string[] =>
  branchesOf(schema).flatMap((branch) => Object.keys(branch.properties ?? {}))

export const wordsOf = (schema: JsonSchema): string[] =>
  branchesOf(schema)
    .flatMap((branch) => branch.enum ?? [branch.const])
    .filter((word) => typeof word === 'string')

/** The schema of the value under `step`. */
export function childOf(schema: JsonSchema, step: PropertyKey): JsonSchema {
  const children = branchesOf(schema).map((branch) =>
    typeof step === 'number'
      ? branch.items
      : (branch.properties?.[String(step)] ?? branch.additionalProperties),
  )
  return asSchema(children.find(isMapping))
}

const respell = (text: string, known: string[]) =>
  known.find((word) => word.toLowerCase() === text.trim().toLowerCase()) ?? text

export function normalise(value: unknown, schema: JsonSchema): unknown {
  if (typeof value === 'string') return respell(value, wordsOf(schema))
  if (Array.isArray(value)) return value.map((item, at) => normalise(item, childOf(schema, at)))
  if (!isMapping(value)) return value
  const entries = Object.entries(value).flatMap(([written, child]) => {
    const spelt = respell(written, keysOf(schema))
    // Two spellings of one key must not silently become one.
    const key = spelt !== written && spelt in value ? written : spelt
    const childSchema = childOf(schema, key)
    // A group whose lines are all commented out is empty. A rule left blank is neither on nor off, so it is an error.
    const isEmptyGroup = child === null && (childSchema.type === 'object' || childSchema.type === 'array')
    return isEmptyGroup ? [] : [[key, normalise(child, childSchema)] as const]
  })
  return Object.fromEntries(entries)
}
