import * as z from 'zod'
import { fail, pass } from './model/answer.js'
import { eachRepository } from './model/each-repository.js'
import { repositoryOf } from './model/identity.js'
import { quote } from './model/phrases.js'
import { defineRule } from './model/rule.js'
import { whereNamed } from './ownership/naming.js'

export const ownership = defineRule({
  id: 'ownership',
  enabled: 'on request',
  options: z.strictObject({}),
  requires: () =>
    'a primary URL off GitHub is named by the linked repository, as its homepage or in its README',
  newLine: ({ entry }, { facts }) => {
    if (repositoryOf(entry.url)) return pass('the primary URL is the repository itself')
    return eachRepository(entry, facts, async (project) => {
      const { name } = project
      const where = await whereNamed(entry.url, project, facts)
      if (where === 'homepage') return pass(`${name} has it as its homepage`)
      return where
        ? pass(`the README of ${name} links to it`)
        : fail('human', `neither the homepage nor the README of ${name} names ${quote(entry.url)}`)
    })
  },
})
