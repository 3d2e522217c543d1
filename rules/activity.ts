import * as z from 'zod'
import { forgesOption } from './activity/forges.js'
import { lifeMeanings, signsOfLife } from './activity/signs-of-life.js'
import { advise } from './model/advice.js'
import { fail } from './model/answer.js'
import {
  eachRepository,
  ifNoneIsNeeded,
  repositoryOption,
  repositoryMessages,
} from './model/each-repository.js'
import { repositoriesOf } from './model/entry.js'
import { defineMessages } from './model/evidence.js'
import { FORGE_NAMES, nameOf, titlesOf, type ProjectId } from './model/forges.js'
import { defineMeanings } from './model/meaning.js'
import { count } from './model/phrases.js'
import { defineRule } from './model/rule.js'

const say = defineMessages({
  noReadme: ({ name }: { name: string }) => `${name} has no README`,
})

export const activity = defineRule({
  id: 'activity',
  enabled: 'by default',
  options: z.strictObject({
    'max-idle-days': z.int().min(1).default(365).describe('How long ago the last push may be.'),
    repository: repositoryOption,
    forges: forgesOption,
  }),
  requires: (options) =>
    `a ${titlesOf(options.forges)} repository that is not archived, has a README, and was pushed to within ${count(options['max-idle-days'], 'day')}`,
  newLine: ({ entry }, { options, facts }) => {
    return (
      ifNoneIsNeeded(entry, facts, options.repository) ??
      eachRepository(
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
