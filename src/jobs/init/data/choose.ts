// Which of a repository's collections people edit as the list, and which a program writes.
import { posix } from 'node:path'
import { identityOf } from '../../../../rules/model/identity.js'
import { shareThat } from '../tally.js'
import { collectionIn, type Collection } from './collections.js'

export interface Signs {
  /** What contributors are told. */
  told: string
  /** They are told to add their entry to the README. */
  isReadmeEdited: boolean
  isWritten(path: string): boolean
  /** The links of a generated README. */
  shown: readonly string[]
}

const OUTPUT =
  /(?:^|[/._-])(?:api|dist|build|out|output|public|static|generated|exports?|cache|history|snapshots?|stats|backup|archived?|removed|dead|old|legacy|deprecated|rejected|examples?)[/._-]/i

export const isOutput = (path: string): boolean => OUTPUT.test(path)

const pagesOf = (urls: readonly string[]) => new Set(urls.map((url) => identityOf(url).page.toLowerCase()))

/** The share of `some` that `others` have too. */
export function overlapOf(some: readonly string[], others: readonly string[]): number {
  const known = pagesOf(others)
  return shareThat([...pagesOf(some)], (page) => known.has(page))
}

export function isTold({ files }: Collection, { told }: Pick<Signs, 'told'>): boolean {
  const names = files.slice(0, 50).flatMap(({ path }) => {
    const { dir, base } = posix.parse(path)
    return files.length === 1
      ? [base]
      : [
          base,
          ...dir
            .split('/')
            .flatMap((folder) => (folder.length > 2 ? [`${folder}/`, `/${folder}`, `\`${folder}\``] : [])),
        ]
  })
  return names.some((name) => told.includes(name))
}

function scoreOf(collection: Collection, signs: Signs): number {
  const { files, urls } = collection
  const isMade = shareThat(files, ({ path }) => isOutput(path)) > 0.5
  const isWritten = files.length === 1 && files.some(({ path }) => signs.isWritten(path))
  return (
    // Files that repeat one another are a record of the list.
    (new Set(urls).size ** 2 / urls.length) *
    (1 + 2 * overlapOf(signs.shown, urls)) *
    (isTold(collection, signs) ? 3 : 1) *
    // Programs gather files into one, and seldom the other way.
    (files.length > 1 ? 1.5 : 1) *
    (isMade ? 0.3 : 1) *
    (isWritten ? 0.4 : 1)
  )
}

const isMappedAlike = (one: Collection, other: Collection) =>
  (['entries', 'name'] as const).every((key) => one.mapping[key] === other.mapping[key]) &&
  [one.mapping.url].flat().some((field) => [other.mapping.url].flat().includes(field))

/** The likeliest first. The others are parts of the same list that need a mapping of their own. */
export function listAmong(collections: readonly Collection[], signs: Signs, isNamed: boolean): Collection[] {
  const scores = new Map(collections.map((each) => [each, scoreOf(each, signs)]))
  const [best, ...rest] = collections.toSorted((a, b) => (scores.get(b) ?? 0) - (scores.get(a) ?? 0))
  if (!best) return []
  const isApart = (other: Collection) =>
    overlapOf(other.urls, best.urls) < 0.5 && !other.files.every(({ path }) => isOutput(path))
  // Folders at the top may each hold one category.
  const isSibling = (other: Collection) =>
    best.files.length > 1 && other.files.every(({ path }) => path.includes('/')) && other.files.length > 1
  const alike = rest.filter(
    (other) => isMappedAlike(best, other) && (isNamed || (isApart(other) && isSibling(other))),
  )
  const joined = alike.length > 0 ? collectionIn([best, ...alike].flatMap(({ files }) => files)) : undefined
  const isShown = (other: Collection) =>
    isApart(other) && other.urls.length >= 0.1 * best.urls.length && overlapOf(other.urls, signs.shown) >= 0.5
  return [joined ?? best, ...rest.filter((other) => !alike.includes(other) && (isNamed || isShown(other)))]
}
