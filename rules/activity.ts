import * as z from 'zod'
import { forgesOption } from './activity/forges.js'
import { lifeMeanings, signsOfLife } from './activity/signs-of-life.js'
import { advise } from './model/advice.js'
import { fail, skipped } from './model/answer.js'
import { eachRepository, repositoryMessages } from './model/each-repository.js'
import { repositoriesOf } from './model/entry.js'
import { defineMessages } from './model/evidence.js'
import { FORGE_NAMES, nameOf, titlesOf, type ProjectId } from './model/forges.js'
import { defineMeanings } from './model/meaning.js'
import { count } from './model/phrases.js'
import { defineRule } from './model/rule.js'

const say = defineMessages({
  noneNeeded: ({ forges }: { forges: string }) =>
    `the entry links to no ${forges} repository, and the policy asks for none`,
  noReadme: ({ name }: { name: string }) => `${name} has no README`,
})

export const activity = defineRule({
  id: 'activity',
  enabled: 'by default',
  options: z.strictObject({
    'max-idle-days': z.int().min(1).default(365).describe('How long ago the last push may be.'),
    repository: z
      .enum(['required', 'optional'])
      .default('required')
      .describe('With `optional`, an entry that links to no repository skips this rule.'),
    forges: forgesOption,
  }),
  requires: (options) =>
    `a ${titlesOf(options.forges)} repository that is not archived, has a README, and was pushed to within ${count(options['max-idle-days'], 'day')}`,
  newLine: ({ entry }, { options, facts }) => {
    if (options.repository === 'optional' && repositoriesOf(entry, facts.forges).length === 0) {
      return skipped(say.noneNeeded({ forges: titlesOf(facts.forges) }))
    }
    return eachRepository(
      entry,
      facts,
      (project, hasReadme) => {
        const life = signsOfLife(project, options['max-idle-days'], facts.now)
        // An idle project may get a maintainer's approval, which must not cover a missing README.
        const lacksReadme = !hasReadme && project.pushedAt && !project.isArchived
        return lacksReadme ? [life, fail('rework', say.noReadme({ name: nameOf(project.id) }))] : life
      },
      (id: ProjectId) => facts.hasReadme(id),
    )
  },
  meanings: {
    ...lifeMeanings,
    ...defineMeanings(repositoryMessages, {
      noRepository: {
        approvable: true,
        cause: {
          options: (_data, entry) => [
            ['repository', 'An entry that links to no repository', 'optional'],
            [
              'forges',
              'A project on another forge',
              repositoriesOf(entry, FORGE_NAMES).map(({ forge }) => forge),
            ],
          ],
        },
      },
      missing: { cause: { title: 'A repository that is gone' } },
    }),
  },
  otherwise: { advice: advise.later('nothing shows that the project is alive, so visit it first') },
})
