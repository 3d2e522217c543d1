// Whether a repository names a page as its own.
import type { Facts } from '../model/facts.js'
import { addressesIn, hostOf, identityOf, parseUrl } from '../model/identity.js'
import type { Project } from '../model/project.js'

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

export async function whereNamed(
  url: string,
  { name, homepage }: Project,
  facts: Facts,
): Promise<'homepage' | 'readme' | undefined> {
  if (homepage && vouches(withScheme(homepage), url)) return 'homepage'
  return addressesIn(await facts.readme(name)).some((named) => vouches(named, url)) ? 'readme' : undefined
}
