// Markdown files that a pull request changes and the policy does not name.
import { posix } from 'node:path'
import type { Submission } from '../../../../rules/model/submission.js'
import { isGlob } from '../../../policy/path-pattern.js'
import type { Policy } from '../../../policy/policy.js'
import type { Cause } from './cause.js'

export interface Files {
  policy: Pick<Policy, 'list' | 'translations'>
  /** As the default branch has them today. A policy that names a file which is gone would stop every run. */
  originals: readonly string[]
  everyPath: ReadonlySet<string>
}

const ABOUT_THE_REPOSITORY = /contributing|conduct|licen[cs]e|changelog|security|template/i

/** As `README-zh.md`, `README.pt_BR.md` or `zh-CN/README.md` is to `README.md`. */
function isNamedAsTranslation(path: string, original: string): boolean {
  const [name = '', stem = ''] = [path, original].map((each) => posix.parse(each).name.toLowerCase())
  const language = name === stem ? posix.basename(posix.dirname(path)) : name.replace(stem, '')
  return name.startsWith(stem) && /^[._-]?[a-z]{2}(?:[_-][a-z]{2,4})?$/i.test(language)
}

export function causeOfOtherFiles({ files = [], listPaths }: Submission, known: Files): Cause[] {
  const { policy, originals, everyPath } = known
  const others = files.map(({ path }) => path).filter((path) => !listPaths.includes(path))
  const couldBeNamed = (path: string) =>
    /\.(?:md|markdown)$/i.test(path) &&
    everyPath.has(path) &&
    !isGlob(path) &&
    !ABOUT_THE_REPOSITORY.test(path)
  if (!others.every(couldBeNamed)) return []
  const translations = others.filter((path) => originals.some((each) => isNamedAsTranslation(path, each)))
  const lists = others.filter((path) => !translations.includes(path))
  const naming = (key: keyof Files['policy'], title: string, paths: string[]): Cause[] => {
    const value = [policy[key] ?? originals, paths].flat()
    return paths.length > 0 ? [{ id: key, title, remedy: { keys: [key], value } }] : []
  }
  return [
    ...naming('translations', 'A translation that the policy does not name', translations),
    ...naming('list', 'A Markdown file that the policy does not name as part of the list', lists),
  ]
}
