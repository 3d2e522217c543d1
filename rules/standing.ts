import * as z from 'zod'
import { advise } from './model/advice.js'
import { fail, pass, type Answer } from './model/answer.js'
import { daysBetween } from './model/days.js'
import {
  eachRepository,
  ifNoneIsNeeded,
  repositoryOption,
  repositoryMessages,
} from './model/each-repository.js'
import { defineMessages } from './model/evidence.js'
import type { Facts } from './model/facts.js'
import { FORGES, nameOf } from './model/forges.js'
import { liftedBy } from './model/hold-cause.js'
import { defineMeanings } from './model/meaning.js'
import { allOf, count, oneOf } from './model/phrases.js'
import type { Project } from './model/project.js'
import { defineRule } from './model/rule.js'

const options = z.strictObject({
  'min-stars': z.int().min(0).default(0).describe('The fewest stars that the repository may have.'),
  'min-age-days': z.int().min(0).default(0).describe('How long ago it must have been created.'),
  license: z
    .union([z.boolean(), z.array(z.string()).min(1)])
    .default(false)
    .describe('`true` for any licence that its forge recognises, or a list of SPDX identifiers.'),
  'version-tag': z.boolean().default(false).describe('It has a tag such as `v1.2.0`.'),
  files: z.array(z.string().min(1)).default([]).describe('Paths that it must hold, such as `go.mod`.'),
  'no-fork': z.boolean().default(false).describe('It is not a fork.'),
  repository: repositoryOption,
})
type Options = z.output<typeof options>

const VERSION = /(?:^|[/@_-])v?\d+\.\d+/i

interface Named {
  name: string
}

const hasStars = ({ name, stars }: Named & { stars: number }) => `${name} has ${count(stars, 'star')}`
const hasAge = ({ name, days }: Named & { days: number }) => `${name} is ${count(days, 'day')} old`
const isUnder = ({ name, license }: Named & { license: string }) => `${name} is under ${license}`

const say = defineMessages({
  stars: hasStars,
  fewStars: hasStars,
  age: hasAge,
  young: hasAge,
  license: isUnder,
  otherLicense: isUnder,
  noLicense: ({ name }: Named) => `${name} has no licence`,
  unnamedLicense: ({ name, forge }: Named & { forge: string }) =>
    `${name} has a licence that ${forge} does not recognise`,
  fork: ({ name }: Named) => `${name} is a fork`,
  tagged: ({ name }: Named) => `${name} has a version tag`,
  noTag: ({ name }: Named) => `${name} has no version tag`,
  file: ({ name, path }: Named & { path: string }) => `${name} has ${path}`,
  noFile: ({ name, path }: Named & { path: string }) => `${name} has no ${path}`,
})

async function licensed({ id }: Project, wanted: Options['license'], facts: Facts): Promise<Answer> {
  const [name, license] = [nameOf(id), await facts.license(id)]
  if (license === undefined) return fail('rework', say.noLicense({ name }))
  if (license === 'NOASSERTION')
    return fail('human', say.unnamedLicense({ name, forge: FORGES[id.forge].title }))
  const allowed = !Array.isArray(wanted) || wanted.some((id) => id.toLowerCase() === license.toLowerCase())
  return allowed ? pass(say.license({ name, license })) : fail('human', say.otherLicense({ name, license }))
}

async function tagged({ id }: Project, facts: Facts): Promise<Answer> {
  const [name, tags] = [nameOf(id), await facts.tags(id)]
  return tags.some((tag) => VERSION.test(tag))
    ? pass(say.tagged({ name }))
    : fail('rework', say.noTag({ name }))
}

async function holdsFile({ id }: Project, path: string, facts: Facts): Promise<Answer> {
  const file = { name: nameOf(id), path }
  return (await facts.hasFile(id, path)) ? pass(say.file(file)) : fail('rework', say.noFile(file))
}

async function measure(project: Project, wanted: Options, facts: Facts): Promise<Answer[]> {
  const { stars } = project
  const [name, days] = [nameOf(project.id), daysBetween(project.createdAt, facts.now)]
  return [
    stars >= wanted['min-stars']
      ? pass(say.stars({ name, stars }))
      : fail('close', say.fewStars({ name, stars })),
    days >= wanted['min-age-days'] ? pass(say.age({ name, days })) : fail('close', say.young({ name, days })),
    ...(wanted['no-fork'] && project.isFork ? [fail('human', say.fork({ name }))] : []),
    ...(await Promise.all([
      ...(wanted.license ? [licensed(project, wanted.license, facts)] : []),
      ...(wanted['version-tag'] ? [tagged(project, facts)] : []),
      ...wanted.files.map((path) => holdsFile(project, path, facts)),
    ])),
  ]
}

const NO_LICENSE = liftedBy('license', 'No recognised licence', false)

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
    ifNoneIsNeeded(entry, facts, options.repository) ??
    eachRepository(entry, facts, (project) => measure(project, options, facts)),
  meanings: defineMeanings(
    { ...say, ...repositoryMessages },
    {
      noRepository: { approvable: true },
      fewStars: {
        mayComeBack: true,
        approvable: true,
        cause: { options: ({ stars }) => [['min-stars', 'Too few stars', stars]] },
      },
      young: {
        mayComeBack: true,
        approvable: true,
        cause: { options: ({ days }) => [['min-age-days', 'A young project', days]] },
      },
      otherLicense: {
        approvable: true,
        cause: { options: ({ license }) => [['license', 'Another licence', [license]]] },
      },
      unnamedLicense: { approvable: true, cause: NO_LICENSE },
      noLicense: { cause: NO_LICENSE },
      noTag: { cause: liftedBy('version-tag', 'No version tag', false) },
      fork: { approvable: true, cause: liftedBy('no-fork', 'A fork', false) },
    },
  ),
  otherwise: { advice: advise.later('the policy leaves this to your taste') },
})
