// zod's issues -> sentences that name the key and what to write there.
import { closest } from 'fastest-levenshtein'
import type * as z from 'zod'
import { oneOf } from '../../rules/model/phrases.js'
import { branchesOf, childOf, keysOf, wordsOf, type JsonSchema } from './normalise.js'

export interface Problem {
  path: PropertyKey[]
  message: string
}

const TYPE_NAMES: Record<string, string> = {
  object: 'keys with values',
  array: 'a list',
  string: 'text',
  integer: 'a whole number',
  number: 'a number',
  boolean: '`true` or `false`',
}

const code = (text: string) => `\`${text}\``
const nameOf = (path: PropertyKey[]) => (path.length > 0 ? code(path.map(String).join('.')) : 'the policy')

const valueAt = (value: unknown, path: PropertyKey[]) =>
  path.reduce((inner, step) => (inner as Record<PropertyKey, unknown> | undefined)?.[step], value)

function expectation(schema: JsonSchema): string {
  const kinds = branchesOf(schema).flatMap((branch) => {
    const words = wordsOf(branch)
    return words.length > 0 ? words.map(code) : (TYPE_NAMES[String(branch.type)] ?? [])
  })
  return oneOf(kinds)
}

function unknownKey(path: PropertyKey[], key: string, schema: JsonSchema): Problem {
  const valid = keysOf(schema)
  const remedy =
    valid.length > 0 ? `The nearest valid key is ${code(closest(key, valid))}.` : 'It takes no options.'
  return { path: [...path, key], message: `${code(key)} is not a key of ${nameOf(path)}. ${remedy}` }
}

function wrongValue(path: PropertyKey[], value: unknown, schema: JsonSchema): Problem {
  const words = wordsOf(schema)
  const isMandatoryRule = (value === 'off' || value === false) && words.join() === 'on'
  const given = value === undefined || value === null ? 'empty' : code(JSON.stringify(value).slice(0, 60))
  const message = isMandatoryRule
    ? `${nameOf(path)} cannot be turned off. Remove the line.`
    : `${nameOf(path)} is ${given}. Write ${expectation(schema)}.`
  return { path, message }
}

/** Of a union's branches, the one that the value has the type for. */
const fittingBranch = (branches: z.core.$ZodIssue[][]) =>
  branches.find((issues) =>
    issues.every(
      ({ code, path }) => path.length > 0 || (code !== 'invalid_type' && code !== 'invalid_value'),
    ),
  )

export function problemsOf(
  issues: readonly z.core.$ZodIssue[],
  policy: unknown,
  root: JsonSchema,
  above: PropertyKey[] = [],
): Problem[] {
  return issues.flatMap((issue) => {
    const path = [...above, ...issue.path]
    const schema = path.reduce(childOf, root)
    if (issue.code === 'unrecognized_keys') return issue.keys.map((key) => unknownKey(path, key, schema))
    const branch = issue.code === 'invalid_union' ? fittingBranch(issue.errors) : undefined
    if (branch) return problemsOf(branch, policy, root, path)
    if (issue.code === 'invalid_union' || issue.code === 'invalid_type' || issue.code === 'invalid_value') {
      return wrongValue(path, valueAt(policy, path), schema)
    }
    return { path, message: `${nameOf(path)} is not valid (${issue.message}).` }
  })
}
