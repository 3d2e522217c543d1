// Whether a repository lives. A new entry and the audit both rest on this.
import { fail, pass, type Answer } from '../model/answer.js'
import { daysBefore, daysBetween } from '../model/days.js'
import { defineMessages } from '../model/evidence.js'
import { nameOf } from '../model/forges.js'
import { defineMeanings } from '../model/meaning.js'
import { count } from '../model/phrases.js'
import type { Project } from '../model/project.js'

const lastPush = ({ name, days }: { name: string; days: number }) =>
  `${name} was last pushed to ${count(days, 'day')} ago`

const say = defineMessages({
  active: lastPush,
  idle: lastPush,
  archived: ({ name }: { name: string }) => `${name} is archived`,
  empty: ({ name }: { name: string }) => `${name} has never been pushed to`,
})

export const lifeMeanings = defineMeanings(say, {
  idle: {
    approvable: true,
    cause: { options: ({ days }) => [['max-idle-days', 'An idle project', days + 1]] },
  },
  archived: { cause: { title: 'An archived project' } },
})

export function signsOfLife({ id, isArchived, pushedAt }: Project, maxIdleDays: number, now: Date): Answer {
  const name = nameOf(id)
  if (isArchived) return fail('close', say.archived({ name }))
  if (!pushedAt) return fail('rework', say.empty({ name }))
  const seen = { name, days: daysBetween(pushedAt, now) }
  return pushedAt < daysBefore(now, maxIdleDays) ? fail('close', say.idle(seen)) : pass(say.active(seen))
}
