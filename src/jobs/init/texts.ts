// The files around a list that say how it is kept.
import { isTemplate } from '../../list/locate.js'
import type { Folder } from './folder.js'

export interface TextFile {
  path: string
  text: string
}

/** A line of one of the repository's files that shows something. */
export interface Citation {
  path: string
  line: string
}

const GUIDE =
  /^(?:\.github\/|docs\/)?(?:contribut(?:ing|e|ion)|guidelines|criteria)[\w-]{0,12}(?:\.(?:md|markdown|txt|rst|adoc))?$/i

export const textsIn = (folder: Folder, paths: readonly string[]): Promise<TextFile[]> =>
  Promise.all(paths.map(async (path) => ({ path, text: new TextDecoder().decode(await folder.read(path)) })))

/** The guide for contributors, and the pull request templates. */
export const readGuides = (folder: Folder): Promise<TextFile[]> =>
  textsIn(
    folder,
    folder.paths.filter((path) => GUIDE.test(path) || isTemplate(path)),
  )

const ENTRY = /^\s*(?:[-*+|]|\d+\.)\s*\W*\[[^\]]*\]\(https?:/

/** As a reader sees them. A sentence that is wrapped over several lines counts as one. */
export const proseLinesOf = ({ path, text }: TextFile): Citation[] =>
  text
    .replace(/(?<=[\p{L}\d,`])[ \t]*\r?\n[ \t>]*(?=[\p{Ll}`]|\d+ )/gu, ' ')
    .split(/\r?\n/)
    .filter((line) => line.length < 2000 && !ENTRY.test(line))
    .map((line) => ({
      path,
      line: line
        .replace(/\[([^[\]]*)\]\([^()]*\)/g, '$1')
        .replace(/^[\s>#*+-]*(?:\d+\. )?(?:\[.\])?|[*`]|<!--|-->/g, '')
        .trim(),
    }))
