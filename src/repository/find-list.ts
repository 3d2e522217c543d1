// The policy's `list` and `translations` -> the files that they name.
import type { FormattedFile } from '../list/documents.js'
import { isDataFile } from '../../rules/model/data-mapping.js'
import { formatOf, type ReadText } from '../list/formats.js'
import { LIMITS } from '../list/limits.js'
import { README_PATHS } from '../list/locate.js'
import { asPath, isGlob, isPath, pathTestOf, type PathTest } from '../policy/path-pattern.js'
import type { Policy } from '../policy/policy.js'
import { RunError } from '../run-error.js'
import { isRegularFile, type RepositoryReader, type TreeFile } from './reader.js'

export interface ListMember extends FormattedFile {
  isTranslation: boolean
}

export type ListFile = ListMember & TreeFile

export interface FoundList {
  files: ListFile[]
  /** What the policy names in vain, each as a sentence with its remedy. */
  problems: string[]
}

export type ListSettings = Pick<Policy, 'list' | 'translations' | 'generated' | 'mappingOf'>
type Reader = RepositoryReader

export async function pathTestOfAny(patterns: readonly string[]): Promise<PathTest> {
  const tests = await Promise.all(patterns.map(pathTestOf))
  return (path) => tests.some((fits) => fits(path))
}

/** A wide glob takes in neither what is made from the list nor its schema. */
async function globTestOf(patterns: readonly string[], policy: ListSettings): Promise<PathTest> {
  const [fits, isGenerated] = await Promise.all([pathTestOfAny(patterns), pathTestOfAny(policy.generated)])
  return (path) => fits(path) && !isGenerated(path) && !isPath(policy.mappingOf(path)?.schema ?? '')(path)
}

async function filesNamed(
  pattern: string,
  reader: Reader,
  commit: string,
  policy: ListSettings,
): Promise<TreeFile[]> {
  if (!isGlob(pattern)) return [(await reader.find(commit, asPath(pattern))) ?? []].flat()
  const [fits, files] = await Promise.all([globTestOf([pattern], policy), reader.files(commit)])
  return files.filter((file) => isRegularFile(file) && fits(file.path))
}

async function readme(reader: Reader, commit: string): Promise<TreeFile[]> {
  for (const path of README_PATHS) {
    const file = await reader.find(commit, path)
    if (file) return [file]
  }
  return []
}

function problemWith(
  key: 'list' | 'translations',
  pattern: string | undefined,
  [file]: TreeFile[],
): string | undefined {
  const [what, remedy] = [key === 'list' ? 'list' : 'translation', `under \`${key}\` in the policy.`]
  if (file) {
    return isRegularFile(file)
      ? undefined
      : `The ${what} ${file.path} is a link or a folder. Name the file itself ${remedy}`
  }
  if (pattern === undefined)
    return `There is no README.md at the top, in .github or in docs. Name the list file ${remedy}`
  return `The ${what} ${pattern} is not on the default branch. Name a file that is ${remedy}`
}

/** Thousands of files may ask for one schema. */
function textReaderAt(reader: Reader, commit: string): ReadText {
  const known = new Map<string, Promise<string | undefined>>()
  const read = async (path: string) => {
    const file = await reader.find(commit, asPath(path))
    return file && isRegularFile(file) ? (await reader.bytes(file)).toString() : undefined
  }
  return (path) => {
    const text = known.get(path) ?? read(path)
    known.set(path, text)
    return text
  }
}

/** A file that both keys name is a translation, so that `list` may be a wide glob. */
export async function searchList(reader: Reader, commit: string, policy: ListSettings): Promise<FoundList> {
  const wanted = (['list', 'translations'] as const).flatMap((key) =>
    [policy[key]].flat().map((pattern) => ({ key, pattern })),
  )
  const named = await Promise.all(
    wanted.map(async ({ key, pattern }) => {
      const files = await (pattern === undefined
        ? readme(reader, commit)
        : filesNamed(pattern, reader, commit, policy))
      const listFiles = files
        .filter(isRegularFile)
        .map((file) => ({ ...file, isTranslation: key !== 'list' }))
      return { files: listFiles, problem: problemWith(key, pattern, files) }
    }),
  )
  const byPath = new Map(named.flatMap((each) => each.files).map((file) => [file.path, file]))
  const readText = textReaderAt(reader, commit)
  const files = await Promise.all(
    [...byPath.values()].map(async (file) => ({
      ...file,
      format: await formatOf(file.path, policy, readText),
    })),
  )
  const problems = named.flatMap(({ problem }) => problem ?? [])
  if (problems.length === 0 && files.every((file) => file.isTranslation))
    problems.push('`translations` names every file of the list. Leave the original out of it.')
  if (files.length > LIMITS.files)
    problems.push(
      `The policy names ${files.length} files, where ${LIMITS.files} are the most. Narrow its globs.`,
    )
  return { files, problems }
}

export async function findList(reader: Reader, commit: string, policy: ListSettings): Promise<ListFile[]> {
  const { files, problems } = await searchList(reader, commit, policy)
  if (problems.length > 0) throw new RunError(problems.join(' '))
  return files
}

/** Hidden files and folders are where tools look for their settings, and GitHub for workflows. */
const isHidden = (path: string, globs: readonly string[]) =>
  path
    .split('/')
    .some((step) => step.startsWith('.') && !globs.some((glob) => asPath(glob).split('/').includes(step)))

/** What a file that `commit` lacks would be, if the policy's globs take it in. */
export async function listFileAt(
  reader: Reader,
  commit: string,
  policy: ListSettings,
  path: string,
): Promise<ListMember | undefined> {
  if (isDataFile(path) && !policy.mappingOf(path)) return undefined
  for (const key of ['translations', 'list'] as const) {
    const globs = [policy[key] ?? []].flat().filter(isGlob)
    if (globs.length === 0 || isHidden(path, globs) || !(await globTestOf(globs, policy))(path)) continue
    const format = await formatOf(path, policy, textReaderAt(reader, commit))
    return { path, format, isTranslation: key !== 'list' }
  }
  return undefined
}
