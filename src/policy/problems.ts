// zod's issues -> sentences that name the key and what to write there.
import { closest, distance } from 'fastest-levenshtein'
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

/** Every path below `schema` that ends in `key`. Those through a name of the user's choice only repeat them. */
const pathsTo = (key: string, schema: JsonSchema): string[][] =>
  keysOf(schema).flatMap((name) =>
    name === key.toLowerCase()
      ? [[name]]
      : pathsTo(key, childOf(schema, name)).map((rest) => [name, ...rest]),
  )

/** Where a key of that name does belong: as near to `path` as there is a place. */
function homesOf(key: string, path: PropertyKey[], root: JsonSchema): PropertyKey[][] {
  const homes = pathsTo(key, path.reduce(childOf, root)).map((rest) => [...path, ...rest])
  return homes.length > 0 || path.length === 0 ? homes : homesOf(key, path.slice(0, -1), root)
}

function remedyFor(key: string, path: PropertyKey[], root: JsonSchema): string {
  const valid = keysOf(path.reduce(childOf, root))
  const nearest = valid.length > 0 ? closest(key, valid) : undefined
  const isSlip = nearest !== undefined && distance(key.toLowerCase(), nearest) <= 1
  const homes = isSlip ? [] : homesOf(key, path, root)
  const place = (home: PropertyKey[]) =>
    home.length > 1 ? `under ${nameOf(home.slice(0, -1))}` : 'at the top, with no indent'
  if (homes.length > 0) return `${code(key)} belongs ${oneOf(homes.map(place))}.`
  return nearest === undefined ? 'It takes no options.' : `The nearest valid key is ${code(nearest)}.`
}

const unknownKey = (path: PropertyKey[], key: string, root: JsonSchema): Problem => ({
  path: [...path, key],
  message: `${code(key)} is not a key of ${nameOf(path)}. ${remedyFor(key, path, root)}`,
})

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
    if (issue.code === 'unrecognized_keys') return issue.keys.map((key) => unknownKey(path, key, root))
    const branch = issue.code === 'invalid_union' ? fittingBranch(issue.errors) : undefined
    if (branch) return problemsOf(branch, policy, root, path)
    if (issue.code === 'invalid_union' || issue.code === 'invalid_type' || issue.code === 'invalid_value') {
      return wrongValue(path, valueAt(policy, path), schema)
    }
    return { path, message: `${nameOf(path)} is not valid (${issue.message}).` }
  })
}
