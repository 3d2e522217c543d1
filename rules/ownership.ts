import * as z from 'zod'
import { fail, pass } from './model/answer.js'
import { eachRepository } from './model/each-repository.js'
import { addressesIn, hostOf, identityOf, parseUrl, repositoryOf } from './model/identity.js'
import { quote } from './model/phrases.js'
import { defineRule, ofEntry } from './model/rule.js'

const withScheme = (homepage: string) => (/^https?:\/\//i.test(homepage) ? homepage : `https://${homepage}`)

/** Hosts on which anyone can have a page, so that a link to the front door vouches for nobody. */
const SHARED_HOSTS = new Set(
  `apps.apple.com bitbucket.org codeberg.org cran.r-project.org crates.io docs.rs gitlab.com github.com
   hub.docker.com huggingface.co medium.com npmjs.com pkg.go.dev play.google.com pypi.org rapidapi.com
   sites.google.com sourceforge.net t.me twitter.com x.com youtube.com`.split(/\s+/),
)

/** `named` is the listed page, or a page above or below it. */
function vouches(named: string, listed: string): boolean {
  const [a, b] = [named, listed].map((url) => `${identityOf(url).page}/`.replace('?', '/?'))
  const url = parseUrl(named)
  if (!url || !a || !b) return false
  const tooWide = SHARED_HOSTS.has(hostOf(url)) && Math.min(a.split('/').length, b.split('/').length) < 4
  return a === b || (!tooWide && (a.startsWith(b) || b.startsWith(a)))
}

export const ownership = defineRule({
  id: 'ownership',
  enabled: 'on request',
  options: z.strictObject({}),
  requires: () =>
    'a primary URL off GitHub is named by the linked repository, as its homepage or in its README',
  check: ofEntry(({ entry }, { facts }) => {
    if (repositoryOf(entry.url)) return pass('the primary URL is the repository itself')
    return eachRepository(entry, facts, async ({ name, homepage }) => {
      if (homepage && vouches(withScheme(homepage), entry.url)) return pass(`${name} has it as its homepage`)
      return addressesIn(await facts.readme(name)).some((url) => vouches(url, entry.url))
        ? pass(`the README of ${name} links to it`)
        : fail('human', `neither the homepage nor the README of ${name} names ${quote(entry.url)}`)
    })
  }),
})
