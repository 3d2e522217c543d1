import * as z from 'zod'
import { fail, pass, type Answer } from './model/answer.js'
import { daysBetween } from './model/days.js'
import { eachRepository } from './model/each-repository.js'
import type { Facts } from './model/facts.js'
import { allOf, count, oneOf } from './model/phrases.js'
import type { Project } from './model/project.js'
import { defineRule } from './model/rule.js'

const options = z.strictObject({
  'min-stars': z.int().min(0).default(0).describe('The fewest stars that the repository may have.'),
  'min-age-days': z.int().min(0).default(0).describe('How long ago it must have been created.'),
  license: z
    .union([z.boolean(), z.array(z.string()).min(1)])
    .default(false)
    .describe('`true` for any licence that GitHub recognises, or a list of SPDX identifiers.'),
  'version-tag': z.boolean().default(false).describe('It has a tag such as `v1.2.0`.'),
  files: z.array(z.string().min(1)).default([]).describe('Paths that it must hold, such as `go.mod`.'),
  'no-fork': z.boolean().default(false).describe('It is not a fork.'),
})
type Options = z.output<typeof options>

const VERSION = /(?:^|[/@_-])v?\d+\.\d+/i

function licensed({ name, license }: Project, wanted: Options['license']): Answer {
  if (license === undefined) return fail('rework', `${name} has no licence`)
  if (license === 'NOASSERTION') return fail('human', `${name} has a licence that GitHub does not recognise`)
  const saw = `${name} is under ${license}`
  const allowed = !Array.isArray(wanted) || wanted.some((id) => id.toLowerCase() === license.toLowerCase())
  return allowed ? pass(saw) : fail('human', saw)
}

async function tagged(name: string, facts: Facts): Promise<Answer> {
  const tags = await facts.tags(name)
  return tags.some((tag) => VERSION.test(tag))
    ? pass(`${name} has a version tag`)
    : fail('rework', `${name} has no version tag`)
}

async function holdsFile(name: string, path: string, facts: Facts): Promise<Answer> {
  return (await facts.hasFile(name, path))
    ? pass(`${name} has ${path}`)
    : fail('rework', `${name} has no ${path}`)
}

async function measure(repository: Project, wanted: Options, facts: Facts): Promise<Answer[]> {
  const { name, stars } = repository
  const age = daysBetween(repository.createdAt, facts.now)
  const atLeast = (actual: number, least: number, saw: string) =>
    actual >= least ? pass(saw) : fail('close', saw)
  const fetched = await Promise.all([
    ...(wanted['version-tag'] ? [tagged(name, facts)] : []),
    ...wanted.files.map((path) => holdsFile(name, path, facts)),
  ])
  return [
    atLeast(stars, wanted['min-stars'], `${name} has ${count(stars, 'star')}`),
    atLeast(age, wanted['min-age-days'], `${name} is ${count(age, 'day')} old`),
    ...(wanted.license ? [licensed(repository, wanted.license)] : []),
    ...(wanted['no-fork'] && repository.isFork ? [fail('human', `${name} is a fork`)] : []),
    ...fetched,
  ]
}

export const standing = defineRule({
  id: 'standing',
  enabled: 'on request',
  options,
  requires(wanted) {
    const demands = [
      wanted['min-stars'] > 0 && `at least ${count(wanted['min-stars'], 'star')}`,
      wanted['min-age-days'] > 0 && `an age of ${count(wanted['min-age-days'], 'day')}`,
      wanted.license && (wanted.license === true ? 'a licence' : `the licence ${oneOf(wanted.license)}`),
      wanted['version-tag'] && 'a version tag',
      ...wanted.files,
    ].filter((demand) => demand !== false)
    const kind = wanted['no-fork'] ? 'a repository that is no fork' : 'a repository'
    return `${kind}, with ${allOf(demands) || 'the stars, age and licence that the policy asks for'}`
  },
  newLine: ({ entry }, { options, facts }) =>
    eachRepository(entry, facts, (repository) => measure(repository, options, facts)),
})
