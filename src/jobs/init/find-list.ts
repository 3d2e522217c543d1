// A folder -> the list that people edit in it, or why there is none.
import { count, quote } from '../../../rules/model/phrases.js'
import { findName, README_PATHS } from '../../list/locate.js'
import { RunError } from '../../run-error.js'
import { candidateOf, mayBeList, readCandidates, type ListCandidate } from './candidates.js'
import { learnDataList, type DataList } from './data/learn-data.js'
import type { Folder } from './folder.js'
import { isDataPath, originOf, type ReadmeOrigin } from './generated/origin.js'
import { isList, kindOfRepository } from './is-list.js'
import { listsAmong, longestFirst, markdownListOf, pathsThatFit, type MarkdownList } from './markdown-list.js'
import type { TextFile } from './texts.js'

export interface RealList {
  list: MarkdownList | DataList
  /** What the maintainer should know of that choice. */
  notes: string[]
}

const readmePathIn = ({ paths }: Folder) => README_PATHS.map((path) => findName(paths, path)).find(Boolean)

const isGenerated = (path: string, { proof }: Pick<ReadmeOrigin, 'proof'>) =>
  `${path} is generated (${proof.path}: ${quote(proof.line)})`

const hintsOf = (readme: ListCandidate | undefined, isGenerated: boolean) =>
  readme && { readme: { path: readme.path, urls: readme.samples.map(({ entry }) => entry.url), isGenerated } }

async function readMarkdown(folder: Folder, required: readonly string[]) {
  const unread = folder.committedPaths.filter((path) => mayBeList(path) && !required.includes(path))
  return Promise.all([
    Promise.all(required.map(async (path) => candidateOf(path, await folder.read(path)))),
    readCandidates(folder, unread),
  ])
}

async function namedList(
  folder: Folder,
  guides: readonly TextFile[],
  named: readonly string[],
): Promise<RealList> {
  for (const pattern of named) {
    if ((await pathsThatFit(folder.paths, [pattern])).length === 0)
      throw new RunError(`The list ${pattern} is not a file in that folder. Give --list its path from there.`)
  }
  const [paths, readmePath] = [await pathsThatFit(folder.paths, named), readmePathIn(folder)]
  const [given, others] = await readMarkdown(
    folder,
    paths.filter((path) => !isDataPath(path)),
  )
  const all = [...given, ...others]
  const readme = all.find(({ path }) => path === readmePath)
  const origin = readme?.samples.length
    ? await originOf(
        readme,
        all.filter((file) => file !== readme),
        guides,
        folder,
      )
    : undefined
  const generated = others.filter((file) => origin && file === readme)
  const edited = all.filter((file) => !generated.includes(file))
  const list = paths.some(isDataPath)
    ? await learnDataList(folder, { named, sources: paths, ...hintsOf(readme, origin !== undefined) })
    : await markdownListOf(given, { paths: folder.paths, readmePath, edited, generated }, named)
  if (!list)
    throw new RunError(
      `${named.join(', ')} has no entries to learn from. Give --list the file that has them.`,
    )
  const notes = given.flatMap(({ path, generatedNotice: line }) => {
    const proof = path === readmePath ? origin?.proof : line && { path, line }
    return proof ? `${isGenerated(path, { proof })}, so the list is better kept in its source.` : []
  })
  return { list, notes }
}

function noListAmong(files: readonly ListCandidate[]): RunError {
  const [likeliest] = longestFirst(files)
  const seen = likeliest?.samples.length
    ? `The nearest is ${likeliest.path}, with ${count(likeliest.samples.length, 'link')} in items or rows.`
    : 'No file has entries: items or table rows with a link, under a heading, or records in YAML, JSON, TOML or CSV.'
  return new RunError(
    `That folder holds no list, so nothing was written. ${seen} If it is a list after all, name its file with --list.`,
  )
}

/** `named` are the paths and globs that the user has given for the list. */
export async function findRealList(
  folder: Folder,
  guides: readonly TextFile[],
  named: readonly string[] | undefined,
): Promise<RealList> {
  if (named) return namedList(folder, guides, named)
  const readmePath = readmePathIn(folder)
  const [[readme], others] = await readMarkdown(folder, readmePath === undefined ? [] : [readmePath])
  const origin = readme && (await originOf(readme, others, guides, folder))
  const all = readme ? [readme, ...others] : others
  const generated = all.filter((file) =>
    file === readme ? origin : file.generatedNotice !== undefined && file.samples.length > 0,
  )
  const edited = all.filter((file) => !generated.includes(file))
  const kind = kindOfRepository(folder.paths, readme)
  const sources = edited.filter(({ path }) => origin?.sources.includes(path))
  // A generated README may also be a mere index to the list's files.
  const hasCopy = readme !== undefined && origin !== undefined && isList(readme, kind)
  const chosen = hasCopy
    ? sources
    : listsAmong(
        edited.filter((file) => file !== readme),
        origin ? undefined : readme,
        kind,
      )
  const markdown = await markdownListOf(chosen, { paths: folder.paths, readmePath, edited, generated })
  const data = await learnDataList(folder, {
    sources: origin?.sources ?? [],
    rival: markdown?.files.flatMap(({ samples }) => samples.map(({ entry }) => entry.url)),
    ...hintsOf(readme, origin !== undefined),
  })
  const list = data ?? markdown
  const why = hasCopy && isGenerated(readme.path, origin)
  if (list) return { list, notes: why ? [`${why}, so its source is the list.`] : [] }
  if (!why) throw noListAmong(all)
  throw new RunError(
    `${why}, and a merge into it would be lost. No source was found that Listkeeper can keep, so nothing was written. Name the file that people edit with --list.`,
  )
}
