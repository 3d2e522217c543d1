import * as z from 'zod'
import { fail, pass, skipped } from './model/answer.js'
import { daysBefore, daysBetween } from './model/days.js'
import { eachRepository } from './model/each-repository.js'
import { repositoriesOf } from './model/entry.js'
import { defineMessages } from './model/evidence.js'
import { count } from './model/phrases.js'
import { defineRule } from './model/rule.js'

const say = defineMessages({
  lastPush: ({ name, days }: { name: string; days: number }) =>
    `${name} was last pushed to ${count(days, 'day')} ago`,
})

export const activity = defineRule({
  id: 'activity',
  enabled: 'by default',
  options: z.strictObject({
    'max-idle-days': z.int().min(1).default(365).describe('How long ago the last push may be.'),
    repository: z
      .enum(['required', 'optional'])
      .default('required')
      .describe('With `optional`, an entry that links to no GitHub repository skips this rule.'),
  }),
  requires: (options) =>
    `a GitHub repository that is not archived, has a README, and was pushed to within ${count(options['max-idle-days'], 'day')}`,
  newLine: ({ entry }, { options, facts }) => {
    if (options.repository === 'optional' && repositoriesOf(entry).length === 0) {
      return skipped('the entry links to no GitHub repository, and the policy asks for none')
    }
    return eachRepository(entry, facts, ({ name, isArchived, pushedAt, hasReadme }) => {
      if (isArchived) return fail('close', `${name} is archived`)
      if (!pushedAt) return fail('rework', `${name} has never been pushed to`)
      const lastPush = say.lastPush({ name, days: daysBetween(pushedAt, facts.now) })
      if (pushedAt < daysBefore(facts.now, options['max-idle-days'])) return fail('close', lastPush)
      return hasReadme ? pass(lastPush) : fail('rework', `${name} has no README`)
    })
  },
})
