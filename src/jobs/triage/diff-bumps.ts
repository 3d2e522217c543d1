// The versions that a bot's diff changes. Its words can be out of date, as when the base has moved.
import parseDiff from 'parse-diff'
import type { ComparedFile } from '../../io/github/comparisons.js'
import type { Bump } from './bumps.js'
import { stepBetween } from './versions.js'

const LONGEST_LINE = 500
/** These list the dependencies of dependencies too, whose versions are their users' business. */
const LOCK_FILE = /(?:^|\/)(?:[^/]*(?:lock|shrinkwrap)[^/]*|go\.sum|Package\.resolved)$|(?:^|\/)vendor\//i
const DIGEST = /\b[\da-f]{40,}\b/gi
const VERSION = /(?<![\w.])v?\d+(?:\.\d+)*(?:-[a-z][\w.]*)?(?!\w)/gi
const VERSION_FIELD = /^\W*version\b/i

interface VersionLine {
  /** The line without its versions. */
  rest: string
  versions: string[]
  /** The line that names the dependency. Where a version has a line to itself, that is the one above. */
  naming: string
}

function versionLines(changes: readonly parseDiff.Change[], side: 'add' | 'del'): VersionLine[] {
  const lines = changes.filter(({ type }) => type === side || type === 'normal')
  const textAt = (index: number) => lines[index]?.content.slice(1, LONGEST_LINE).replace(DIGEST, '') ?? ''
  return lines.flatMap(({ type }, index) => {
    const text = textAt(index)
    const versions = text.match(VERSION)
    if (type !== side || !versions) return []
    const naming = VERSION_FIELD.test(text) ? textAt(index - 1) : text
    return [{ rest: `${naming}\n${text}`.replace(VERSION, '').replace(/[\s^~<=>]/g, ''), versions, naming }]
  })
}

/** A path, or the `group:artifact` of Maven, may be written by its last part alone. */
function mentions(line: string, name: string): boolean {
  const words = line
    .toLowerCase()
    .replace('node_modules/', '')
    .split(/[^\w./@-]+|(?<=\w)@/)
  return [name, name.split(':').at(-1)].some((form) => words.includes(form?.toLowerCase() ?? ''))
}

function bumpsIn({ filename, patch }: ComparedFile, names: readonly string[]): Bump[] {
  const changes = parseDiff(patch).flatMap((file) => file.chunks.flatMap((chunk) => chunk.changes))
  const added = versionLines(changes, 'add')
  return versionLines(changes, 'del').flatMap((before) => {
    const at = added.findIndex((line) => line.rest === before.rest)
    const [after] = at < 0 ? [] : added.splice(at, 1)
    const name = names.find((candidate) => mentions(before.naming, candidate))
    return before.versions.flatMap((from, index): Bump[] => {
      const to = after?.versions[index] ?? from
      const step = stepBetween(from, to)
      const counts = name ? step !== 'unreadable' : step === 'major' && !LOCK_FILE.test(filename)
      return counts && from !== to ? [{ name: name ?? filename, step, versions: `${from} to ${to}` }] : []
    })
  })
}

/** Those of the dependencies in `names`, and any major update that the bot is silent about, under its file's name. */
export const readDiffBumps = (files: readonly ComparedFile[], names: readonly string[]): Bump[] =>
  files.flatMap((file) => bumpsIn(file, names))
