// Questions about repositories that are asked together leave together, 50 to a query while GitHub can take that.
import DataLoader from 'dataloader'
import pLimit from 'p-limit'
import * as z from 'zod'
import { Unavailable } from '../../../../rules/model/facts.js'
import type { GitHub, Query } from '../../../io/github/client.js'
import { asFact, type GraphqlError } from '../../../io/github/errors.js'
import { Memo } from '../../../io/net/memo.js'

export interface Selection<T> {
  /** The fields of a `Repository`. They may use `$expression`. */
  fields: string
  schema: z.ZodType<T>
}

interface Question extends Selection<unknown> {
  path: string
  expression: string | undefined
}

const PER_QUERY = 50
/** GitHub limits the time that it spends on a token's queries, not only their number. */
const IN_FLIGHT = 5

const isGone = ({ type, path }: GraphqlError) => type === 'NOT_FOUND' && path?.length === 1

/** An IP allow list or a takedown. It concerns one repository, and does not show that it is gone. */
const isWithheld = ({ type, message }: GraphqlError) =>
  type === 'FORBIDDEN' || /access blocked|takedown|DMCA|legal reasons|has been disabled/i.test(message)

function queryFor(questions: readonly Question[]) {
  const variables: Record<string, string | undefined> = {}
  // Fields that several questions share are spelt out once.
  const fragments = new Map<string, string>()
  const lookUps = questions.map(({ path, fields, expression }, at) => {
    ;[variables[`owner${at}`], variables[`repo${at}`]] = path.split('/')
    if (expression) variables[`expression${at}`] = expression
    const own = fields.replaceAll('$expression', () => `$expression${at}`)
    if (!fragments.has(own)) fragments.set(own, `Fields${at}`)
    return `r${at}: repository(owner: $owner${at}, name: $repo${at}) { ...${fragments.get(own)} }`
  })
  const declared = Object.keys(variables).map((name) => `$${name}: String!`)
  const query = [
    `query Projects(${declared.join(', ')}) { ${lookUps.join('\n')} }`,
    ...[...fragments].map(([fields, name]) => `fragment ${name} on Repository { ${fields} }`),
  ]
  return { query: query.join('\n'), variables }
}

function batchOf(questions: readonly Question[]): Query<unknown[]> {
  const errors = new Map<unknown, GraphqlError>()
  const paths = [...new Set(questions.map(({ path }) => path))]
  const answersIn = (found: Record<string, unknown>) =>
    questions.map(({ path }, at) => {
      const [answer, error] = [found[`r${at}`], errors.get(`r${at}`)]
      const refusal = `GitHub did not give the repository ${path}`
      if (error && isWithheld(error)) return new Unavailable(`${refusal} (${error.message})`, true)
      return answer ?? (error ? undefined : new Unavailable(refusal))
    })
  return {
    ...queryFor(questions),
    doing: `read ${paths.length > 1 ? `${paths.length} repositories` : paths.join()}`,
    needs: 'contents: read',
    schema: z
      .object(Object.fromEntries(questions.map(({ schema }, at) => [`r${at}`, schema.nullable()])))
      .transform(answersIn),
    tolerate(error) {
      // A commit whose author cannot be told counts as a person's.
      if (error.path?.at(-1) === 'author') return true
      const isAboutOne = error.path?.[0] !== undefined && (isGone(error) || isWithheld(error))
      if (isAboutOne) errors.set(error.path?.[0], error)
      return isAboutOne
    },
  }
}

export class Batches {
  /** In place of the loader's own cache, which would keep a failure. */
  readonly #answers = new Memo<unknown>()
  readonly #limit = pLimit(IN_FLIGHT)
  readonly #loader = new DataLoader<Question, unknown>(
    (questions) => this.#limit(() => this.github.queryInBatches(questions, PER_QUERY, batchOf)),
    { maxBatchSize: PER_QUERY, cache: false },
  )

  constructor(private readonly github: GitHub) {}

  /** Gives `undefined` where there is no such repository. */
  ask<T>(path: string, selection: Selection<T>, expression?: string): Promise<T | undefined> {
    const key = [path.toLowerCase(), expression, selection.fields].join('\n')
    const answer = this.#answers.get(key, () =>
      asFact(`the repository ${path}`, this.#loader.load({ path, expression, ...selection })),
    )
    return answer as Promise<T | undefined>
  }
}
