// Whether a README is made from other files, and from which.
import { posix } from 'node:path'
import { identityOf } from '../../../../rules/model/identity.js'
import type { ListCandidate } from '../candidates.js'
import type { Folder } from '../folder.js'
import { textsIn, type Citation, type TextFile } from '../texts.js'
import { names, readPrograms, writerOf } from './programs.js'
import { sentElsewhereIn, toldIn } from './told.js'

export interface ReadmeOrigin {
  /** What shows that it is generated. */
  proof: Citation
  /** Markdown or data. Empty where they were not found. */
  sources: string[]
}

export const isDataPath = (path: string): boolean => /\.(?:ya?ml|json|toml|csv)$/i.test(path)

const NO_SOURCE = /^\.github\/workflows\/|(?:^|\/)(?:package|composer|tsconfig)[^/]*\.json$|lock/i
const IN_ANOTHER_LANGUAGE = /(?:^|[/._-])(?!in[./])[a-z]{2}(?:[-_][a-z]{2,4})?(?:\/readme)?\.\w+$/i
/** A source has at least this share of the README's links. */
const SHARED = 0.5
const MOST_LINKS_SOUGHT = 100
const MOST_FILES_READ = 1000
const NOTICE_WITHIN = 3000

/** Data often names a repository as `owner/name` alone. */
function tracesOf({ samples }: ListCandidate): string[] {
  const step = Math.ceil(samples.length / MOST_LINKS_SOUGHT)
  return samples
    .filter((_sample, at) => at % step === 0)
    .map(({ entry }) =>
      identityOf(entry.url)
        .page.toLowerCase()
        .replace(/^github\.com\//, ''),
    )
}

function holdLinksOf(readme: ListCandidate, files: readonly TextFile[]): boolean {
  const [traces, text] = [tracesOf(readme), files.map((file) => file.text.toLowerCase()).join('\n')]
  return traces.filter((trace) => text.includes(trace)).length > SHARED * traces.length
}

/** By its own name, or by that of a folder that it is in. */
function namedIn(text: string, paths: readonly string[]): string[] {
  const folders = new Set(paths.flatMap((path) => path.split('/').slice(0, -1)))
  const isPath = (folder: string) => ['/', '"', "'"].some((end) => text.includes(folder + end))
  const named = new Set([...folders].filter(isPath))
  return paths.filter((path) => {
    const { dir, base } = posix.parse(path)
    const isNamed = !/^readme\.md$/i.test(base) && text.includes(base) && names(text, base)
    return isNamed || dir.split('/').some((folder) => named.has(folder))
  })
}

/** A list may be published as data, or be kept in order by a script. Its source is a file that no program writes. */
export async function originOf(
  readme: ListCandidate,
  others: readonly ListCandidate[],
  guides: readonly TextFile[],
  folder: Folder,
): Promise<ReadmeOrigin | undefined> {
  const notice = readme.generatedNotice
  const told = notice === undefined ? toldIn(guides) : { path: readme.path, line: notice }
  const programs = await readPrograms(folder)
  const written = writerOf(programs, readme.path)
  const proof = told ?? written ?? sentElsewhereIn(guides)
  if (!proof) return undefined

  const tellers = told ? [readme.text.slice(0, NOTICE_WITHIN), ...guides.map(({ text }) => text)] : []
  const mentions =
    (told ?? written) ? [...tellers, ...programs.map(({ text }) => text)].join('\n') : proof.line
  const unwritten = (paths: readonly string[]) =>
    namedIn(mentions, paths).filter((path) => !writerOf(programs, path))
  const isTranslation = (file: ListCandidate) =>
    IN_ANOTHER_LANGUAGE.test(file.path) && holdLinksOf(readme, [file])
  const lists = others.filter(
    (file) => file.samples.length > 0 && file.generatedNotice === undefined && !isTranslation(file),
  )
  const named = unwritten(lists.map(({ path }) => path))
  const copied = lists.filter((file) => holdLinksOf(file, [readme]))
  for (const files of [copied.filter(({ path }) => named.includes(path)), told ? copied : []]) {
    if (holdLinksOf(readme, files)) return { proof, sources: files.map(({ path }) => path) }
  }
  const data = unwritten(folder.committedPaths.filter((path) => isDataPath(path) && !NO_SOURCE.test(path)))
  const isProven = told ?? holdLinksOf(readme, await textsIn(folder, data.slice(0, MOST_FILES_READ)))
  return isProven ? { proof, sources: data } : undefined
}
