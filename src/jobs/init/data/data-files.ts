// The data files of a folder that might hold a list, parsed.
import { posix } from 'node:path'
import { isDataFile } from '../../../../rules/model/data-mapping.js'
import { readTree } from '../../../list/data/read-tree.js'
import type { DataNode, DataSyntax } from '../../../list/data/tree.js'
import { dataSyntaxOf } from '../../../list/formats.js'
import { LIMITS } from '../../../list/limits.js'
import type { Folder } from '../folder.js'

export interface ParsedFile {
  path: string
  text: string
  syntax: DataSyntax
  root: DataNode
}

export interface UnparsedFile {
  path: string
  why: string
}

const AT_ONCE = 32

const OTHER_FOLDER =
  /(?:^|\/)(?:\.[^/]+|node_modules|vendor|tests?|__tests__|specs?|e2e|fixtures?|testdata|__mocks__|locales?|i18n|l10n|translations?|schemas?)\//i
const OTHER_FILE =
  /^\.|schema|(?:^|[.-])lock\b|shrinkwrap|^(?:package|composer|[jt]sconfig|openapi|swagger|renovate|docker-compose|mkdocs|_?config|cargo|pyproject|sponsors?|backers|funding|contributors|authors|maintainers|team|nav\w*|menus?|redirects|sitemap|changelog|releases)[.-]/i

/** Settings, fixtures and credits have names and links too. */
export const mayHoldList = (path: string): boolean =>
  isDataFile(path) && !OTHER_FOLDER.test(path) && !OTHER_FILE.test(posix.basename(path))

/** A list of one file for each entry may well have an entry called `cargo` or `team`. */
export function withSiblings(paths: readonly string[], all: readonly string[]): string[] {
  const [known, times] = [new Set(paths), new Map<string, number>()]
  for (const path of paths) times.set(posix.dirname(path), (times.get(posix.dirname(path)) ?? 0) + 1)
  const isSibling = (path: string) =>
    isDataFile(path) && path.includes('/') && (times.get(posix.dirname(path)) ?? 0) >= 5
  return all.filter((path) => known.has(path) || isSibling(path))
}

async function parseFile(folder: Folder, path: string): Promise<ParsedFile | UnparsedFile> {
  const syntax = await dataSyntaxOf(path)
  const text = Buffer.from(await folder.read(path)).toString()
  const tree = syntax && readTree(text, syntax)
  if (syntax && tree && !('cause' in tree)) return { path, text, syntax, root: tree.root }
  if (tree && 'line' in tree) return { path, why: `on line ${tree.line}, ${tree.reason}` }
  return {
    path,
    why:
      tree && 'limit' in tree
        ? `it is over the limit of ${tree.limit} ${tree.unit}`
        : 'save it as UTF-8 text, with LF or CRLF',
  }
}

export async function parseFiles(folder: Folder, paths: readonly string[]) {
  const all: (ParsedFile | UnparsedFile)[] = []
  let characters = 0
  for (let at = 0; at < paths.length && characters < 2 * LIMITS.allBytes; at += AT_ONCE) {
    const some = await Promise.all(paths.slice(at, at + AT_ONCE).map((path) => parseFile(folder, path)))
    characters += some.reduce((sum, file) => sum + ('text' in file ? file.text.length : 0), 0)
    all.push(...some)
  }
  return { parsed: all.filter((file) => 'root' in file), unparsed: all.filter((file) => 'why' in file) }
}
