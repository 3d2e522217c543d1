// Which other pull requests need not be read. In doubt, one is read.
import { repositoriesOf, urlsOf, type Entry } from '../model/entry.js'
import type { OtherPull } from '../model/other-pull.js'
import { FORGE_NAMES, projectKey } from '../model/forges.js'
import { identityOf } from '../model/identity.js'
import { nameKey } from '../model/names.js'
import { withoutComments } from '../model/visible-text.js'

const TITLE =
  /^(?:\w+(?:\([^)]*\))?: *)?add(?:s|ed|ing)?:? +[`"'[]?([\w./@+#-]+?)[`"'\]]?(?: +(?:to|in|into|under|[-–—(]).*|[:,] .*|\.)?$/i
const GENERIC =
  /^(?:new|my|one|more|another|entry|item|link|url|project|library|lib|tool|package|module|crate|api|sdk|cli|app|repo|repository|resource|framework|service|plugin|site|website|file|readme(?:\.md)?|[\d.]+)s?$/i
const REPOSITORY_URL = /https?:\/\/(?:www\.)?github\.com\/[\w-]+\/[\w.-]*\w/gi

const squeezed = (text: string) => nameKey(text).replace(/[^\p{L}\p{N}]/gu, '')

const repositoriesIn = (text: string) =>
  (text.match(REPOSITORY_URL) ?? []).flatMap((url) => identityOf(url).repository ?? [])

/** "Add Hoe" names a project. "Add Library" and "Add digger" do not, nor does a word from our own `line`. */
function titleNamesProject(title: string, line: string): boolean {
  const [, name] = TITLE.exec(title.trim()) ?? []
  return (
    name !== undefined && /[A-Z\d./_-]/.test(name) && !GENERIC.test(name) && !line.includes(squeezed(name))
  )
}

interface Background {
  /** Text that contributors copy without meaning it, such as the template. */
  boilerplate: readonly string[]
  /** A description may cite this repository without proposing it. */
  isFamiliar(repository: string): boolean
}

export function aboutAnotherProject(entry: Entry, around: Background): (pull: OtherPull) => boolean {
  const ourWords = [
    entry.name,
    entry.name.replace(/^.*\//, ''),
    ...repositoriesOf(entry, FORGE_NAMES).map(({ path }) => path.replace(/^.*\//, '')),
    ...urlsOf(entry).map((url) => identityOf(url).page),
  ].map(squeezed)
  const line = squeezed(entry.source)
  const copied = new Set(around.boilerplate.flatMap(repositoriesIn))
  const isProposed = (name: string) => !copied.has(name) && !around.isFamiliar(name)
  const owners = repositoriesOf(entry, ['github']).map((id) => projectKey(id).replace(/[^/]*$/, ''))
  const mayBeOurs = (repository: string) => owners.some((owner) => repository.startsWith(owner))

  return ({ additions, title, body, closed }) => {
    if (additions !== 1) return false
    const text = squeezed(`${title} ${body}`)
    if (ourWords.some((word) => text.includes(word))) return false
    // A project that was turned down may come back under another name, so only its repository tells it apart.
    const isOther = (repository: string) => isProposed(repository) && !(closed && mayBeOurs(repository))
    return (
      (!closed && titleNamesProject(title, line)) ||
      repositoriesIn(`${title} ${withoutComments(body)}`).some(isOther)
    )
  }
}
