import * as z from 'zod'
import { fail, pass } from './model/answer.js'
import {
  eachRepository,
  ifNoneIsNeeded,
  repositoryOption,
  repositoryMessages,
} from './model/each-repository.js'
import { defineMessages } from './model/evidence.js'
import { nameOf } from './model/forges.js'
import { repositoryPageOf } from './model/identity.js'
import { isMaintainersPage } from './model/maintainers-pages.js'
import { defineMeanings } from './model/meaning.js'
import { quote } from './model/phrases.js'
import { defineRule } from './model/rule.js'
import { whereNamed } from './ownership/naming.js'

const say = defineMessages({
  itself: () => 'the primary URL is the repository itself',
  homepage: ({ name }: { name: string }) => `${name} has it as its homepage`,
  readme: ({ name }: { name: string }) => `the README of ${name} links to it`,
  unnamed: ({ name, url }: { name: string; url: string }) =>
    `neither the homepage nor the README of ${name} names ${quote(url)}`,
})

export const ownership = defineRule({
  id: 'ownership',
  enabled: 'on request',
  options: z.strictObject({ repository: repositoryOption }),
  requires: () =>
    'a primary URL that is no repository is named by the linked repository, as its homepage or in its README',
  newLine: ({ entry }, { options, facts }) => {
    const page = repositoryPageOf(entry.url)
    if (page && facts.forges.includes(page.id.forge) && isMaintainersPage(page)) return pass(say.itself())
    return (
      ifNoneIsNeeded(entry, facts, options.repository) ??
      eachRepository(entry, facts, async (project) => {
        const name = nameOf(project.id)
        const where = await whereNamed(entry.url, project, facts)
        return where ? pass(say[where]({ name })) : fail('human', say.unnamed({ name, url: entry.url }))
      })
    )
  },
  meanings: defineMeanings(
    { ...say, ...repositoryMessages },
    {
      noRepository: { approvable: true },
      unnamed: { approvable: true },
    },
  ),
})
