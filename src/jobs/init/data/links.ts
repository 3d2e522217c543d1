// Which fields of an entry give its link and its repository.
import { repositoryPageOf } from '../../../../rules/model/identity.js'
import { shareThat } from '../tally.js'
import { columnOf, type DataColumn } from './columns.js'
import type { Specimen } from './layouts.js'

const SITE =
  /^(?:\w+ )?(?:url|link|href|uri|site|web ?site|web|home ?page|home|domain|host|hostname|address)(?: url| link)?$/
const CODE = /\b(?:repo|repository|source|git|git ?hub|git ?lab|code|vcs|scm)\b/
/** Links that say something about a project, and are not the project. */
const ASIDE =
  /logo|icon|image|img|avatar|thumb|screenshot|banner|badge|picture|photo|twitter|\bx\b|mastodon|linkedin|facebook|youtube|discord|slack|crunchbase|licen[sc]e|author|maintainer|owner|submit|demo|doc|blog|feed|rss|changelog|issue|fund|sponsor|download|archive|schema|wiki|privacy|pricing/
const PICTURE = /\.(?:svg|png|jpe?g|gif|webp|avif|ico)(?:\?.*)?$/i
const FILE = /\.(?:md|html?|json|ya?ml|toml|csv|txt|[jt]sx?|py|css)$/i

const mostly = (texts: readonly string[], pattern: RegExp) =>
  shareThat(texts, (text) => pattern.test(text)) >= 0.8

/** What makes an address of a field's texts, if anything does. */
function asAddress({ field, words, texts }: DataColumn): string | undefined {
  if (mostly(texts, PICTURE)) return undefined
  if (mostly(texts, /^https?:\/\/\S+$/)) return field
  const isUnnamed = field.startsWith('$')
  const isHost = mostly(texts, /^(?:[a-z\d-]+\.)+[a-z]{2,}(?:\/\S*)?$/i) && !mostly(texts, FILE)
  if (isHost && (isUnnamed || SITE.test(words) || CODE.test(words))) return `https://{${field}}`
  const isSlug = mostly(texts, /^[\w-]+\/[\w.-]+$/) && !mostly(texts, FILE)
  if (!isSlug || !(isUnnamed || CODE.test(words) || /^(?:full )?(?:name|slug|id|project)$/.test(words)))
    return undefined
  return `https://${/git ?lab/.test(words) ? 'gitlab' : 'github'}.com/{${field}}`
}

/** A repository that is given as two fields. */
function ownerAndName(columns: readonly DataColumn[]): string[] {
  const named = (pattern: RegExp) =>
    columns.find(({ words, texts }) => pattern.test(words) && mostly(texts, /^[\w.-]+$/))?.field
  const [owner, name] = [named(/\b(?:owner|org|user|username)$/), named(/\b(?:repo|repository)(?: name)?$/)]
  return owner && name ? [`https://github.com/{${owner}}/{${name}}`] : []
}

interface LinkColumn extends DataColumn {
  /** The lower, the likelier to be the project's own. */
  rank: number
  isRepository: boolean
}

function linkColumnsOf(specimens: readonly Specimen[], columns: readonly DataColumn[]): LinkColumn[] {
  const found = [
    ...columns.map((column) => ({
      ...column,
      address: ASIDE.test(column.words) ? undefined : asAddress(column),
    })),
    ...ownerAndName(columns).map((address) => ({ address, words: 'repository', isInList: false })),
  ]
  return found
    .flatMap(({ address, words, isInList }) => {
      if (address === undefined) return []
      const column = columnOf(specimens, address, isInList)
      const isRepository = shareThat(column.texts, (url) => repositoryPageOf(url) !== undefined) >= 0.5
      const isCode = CODE.test(words)
      const isSite = !isCode && SITE.test(words) && (column.coverage >= 0.3 || !address.includes('.'))
      const kind = isSite ? 0 : isCode || isRepository ? 2 : 4
      return { ...column, isRepository, rank: (isInList ? 6 : 0) + kind + (address.includes('{') ? 1 : 0) }
    })
    .filter(({ variety }) => variety >= 0.5)
    .sort((a, b) => a.rank - b.rank || b.coverage - a.coverage)
}

export interface LearntLinks {
  url: string[]
  repository: string | undefined
  /** For each entry in turn. */
  urls: (string | undefined)[]
  /** The first is found only within a list of the entry's. */
  isInList: boolean
}

const MOST_FIELDS = 3

/** The site comes before the repository, and a field is named only if some entry needs it. */
export function learnLinks(specimens: readonly Specimen[], columns: readonly DataColumn[]): LearntLinks {
  const keys = specimens.some(({ key }) => key) ? [columnOf(specimens, '$key')] : []
  const links = linkColumnsOf(specimens, [...columns, ...keys])
  const chosen: LinkColumn[] = []
  let urls: (string | undefined)[] = specimens.map(() => undefined)
  for (const link of links) {
    const filled = urls.map((url, at) => url ?? link.cells[at]?.[0])
    const gain = shareThat(filled, Boolean) - shareThat(urls, Boolean)
    if (gain <= (link.rank < 4 ? 0 : 0.3) || chosen.length === MOST_FIELDS) continue
    chosen.push(link)
    urls = filled
  }
  const [repository] = links
    .filter((link) => link.isRepository && !link.isInList && (link.rank === 2 || link.rank === 3))
    .sort((a, b) => b.coverage - a.coverage)
  return {
    url: chosen.map(({ field }) => field),
    repository: repository === chosen[0] ? undefined : repository?.field,
    urls,
    isInList: chosen[0]?.isInList ?? false,
  }
}
