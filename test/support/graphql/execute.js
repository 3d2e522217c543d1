import { Gap, Refusal } from '../model/failures.js'
import { parse } from './parse.js'

const ERROR_TYPES = { 403: 'FORBIDDEN', 404: 'NOT_FOUND' }

const ABSTRACT_TYPES = {
  Actor: ['User', 'Bot'],
  Comment: ['IssueComment', 'PullRequestReview', 'PullRequest', 'Issue'],
  GitObject: ['Commit', 'Tree', 'Blob'],
  StatusCheckRollupContext: ['CheckRun', 'StatusContext'],
}

/**
 * Runs a query over plain objects. A field is a value, or a function of its arguments. A refusal
 * nulls that field and is reported beside the rest of the data; a field that is absent is a gap.
 */
export function execute(root, { query, variables: given, operationName }) {
  const { operations, fragments } = parse(query)
  const operation = operations.find(({ name }) => !operationName || name === operationName)
  if (!operation) throw new Gap(`no operation ${operationName ?? 'in the query'}`)
  const variables = { ...operation.defaults, ...given }
  const errors = []

  const isIncluded = ({ directives }) =>
    directives.every(({ name, args }) => Boolean(args(variables).if) === (name === 'include'))

  function fieldsFor(type, selections) {
    return selections.filter(isIncluded).flatMap((selection) => {
      if (selection.field) return [selection]
      const fragment = selection.spread ? fragments.get(selection.spread) : selection
      if (!fragment) throw new Gap(`no fragment ${selection.spread}`)
      const { on = type } = fragment
      return on === type || ABSTRACT_TYPES[on]?.includes(type) ? fieldsFor(type, fragment.selections) : []
    })
  }

  function complete(value, selections, path) {
    if (value === undefined || value === null) return null
    if (Array.isArray(value)) return value.map((item, index) => complete(item, selections, [...path, index]))
    if (selections.length === 0) return value

    // Fragments may ask for one field twice, each wanting other parts of it.
    const fields = new Map()
    for (const field of fieldsFor(value.__typename, selections)) {
      const earlier = fields.get(field.key)?.selections ?? []
      fields.set(field.key, { ...field, selections: [...earlier, ...field.selections] })
    }
    return Object.fromEntries([...fields].map(([key, field]) => [key, resolve(value, field, [...path, key])]))
  }

  function resolve(object, { field, args, selections }, path) {
    if (!Object.hasOwn(object, field))
      throw new Gap(`no field ${field} on ${object.__typename ?? path.at(-2)}`)
    try {
      const value = object[field]
      return complete(typeof value === 'function' ? value(args(variables)) : value, selections, path)
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      errors.push({ type: error.details.type ?? ERROR_TYPES[error.status], path, message: error.message })
      return null
    }
  }

  const data = complete(root, operation.selections, [])
  return errors.length > 0 ? { data, errors } : { data }
}
