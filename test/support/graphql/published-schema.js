import { readFileSync } from 'node:fs'
import { buildClientSchema, executeSync, GraphQLError, parse, validate } from 'graphql'
import { Gap, Refusal } from '../model/failures.js'

// Read as a file: importing the package would also build a second copy of the schema.
const SCHEMA_FILE = new URL('../../../node_modules/@octokit/graphql-schema/schema.json', import.meta.url)
const ERROR_TYPES = { 403: 'FORBIDDEN', 404: 'NOT_FOUND' }

const documents = new Map()
let schema

function validDocument(query) {
  schema ??= buildClientSchema(JSON.parse(readFileSync(SCHEMA_FILE, 'utf8')), { assumeValid: true })
  if (documents.has(query)) return documents.get(query)
  const document = parse(query)
  const problems = validate(schema, document)
  if (problems.length > 0) throw new Gap(problems.map(({ message }) => message).join(' '))
  documents.set(query, document)
  return document
}

/** A field is a value, or a function of its arguments. Left to itself, an absent one would pass for null. */
function fieldResolver(object, args, _context, { fieldName, parentType }) {
  if (!Object.hasOwn(object, fieldName)) throw new Gap(`no field ${fieldName} on ${parentType.name}`)
  const value = object[fieldName]
  return typeof value === 'function' ? value(args) : value
}

/** Only a refusal is part of an answer. Any other error is a fault of the query or of the local GitHub. */
function asGitHubError({ originalError: cause, path, message }) {
  if (cause instanceof Refusal)
    return { type: cause.details.type ?? ERROR_TYPES[cause.status], path, message }
  throw cause instanceof Gap ? cause : new Gap(message)
}

/** Runs a query or a mutation over plain objects, held to the schema that GitHub publishes. */
export function execute(rootValue, { query, variables: variableValues, operationName }) {
  try {
    const document = validDocument(query)
    const options = { schema, document, rootValue, variableValues, operationName, fieldResolver }
    const { data, errors } = executeSync(options)
    return errors ? { data, errors: errors.map(asGitHubError) } : { data }
  } catch (error) {
    throw error instanceof GraphQLError ? new Gap(error.message) : error
  }
}
