// What a repository's workflows and scripts write, as far as their text shows. None of them is run.
import { posix } from 'node:path'
import type { Folder } from '../folder.js'
import { textsIn, type Citation, type TextFile } from '../texts.js'

const PROGRAM =
  /^\.github\/workflows\/[^/]+\.ya?ml$|(?:^|\/)(?:makefile|justfile|rakefile|taskfile\.ya?ml|package\.json|[^/]+\.(?:[cm]?[jt]s|py|rb|sh|go|rs|pl|php|ps1|lua|r|kts|exs))$/i
const NO_GENERATOR = /(?:^|\/)(?:tests?|vendor|dist|static|assets|public)\/|\.(?:min|test|spec|config)\./i
const LIKELY = /workflows\/|file$|readme|gen|build|render|script/i
const MOST_PROGRAMS = 60

const depthOf = (path: string) => path.split('/').length

export function readPrograms(folder: Folder): Promise<TextFile[]> {
  const paths = folder.committedPaths
    .filter((path) => PROGRAM.test(path) && !NO_GENERATOR.test(path))
    .sort((a, b) => Number(LIKELY.test(b)) - Number(LIKELY.test(a)) || depthOf(a) - depthOf(b))
  return textsIn(folder, paths.slice(0, MOST_PROGRAMS))
}

const literal = (text: string) => text.replace(/[^\w-]/g, '\\$&')

/** As a whole word, so that `README.md` is not found in `README.md.tpl` or `OLD-README.md`. */
const word = (name: string) => String.raw`(?<![\w-]|\w\.)${literal(name)}(?![\w-]|\.(?!write|open)\w)`

export const names = (text: string, name: string): boolean => new RegExp(word(name), 'i').test(text)

/** `target` is a pattern for a file's name, or for a variable that holds it. */
const waysToWrite = (target: string) =>
  new RegExp(
    [
      String.raw`(?:(?<![=-])>|\s-o|--out\w*[= ]|\btee|Out-File)\s*["']?[\w./$\{}]*${target}`,
      String.raw`\b(?:cp|mv) .+ ["']?[\w./$\{}]*${target}["'}]*\s*(?:$|[;&"])`,
      String.raw`\b(?:\w*(?:write|save)\w*|outputFile\w*|file_put_contents|(?:File|fs|os)(?:\.|::)(?:write|create)\w*)\((?:[^,()]*|[\w. ]*\([^()]*)${target}`,
      String.raw`\bopen\(.*${target}["')]*, *(?:mode *= *)?["']w`,
      String.raw`${target}["')]*\.(?:write_(?:text|bytes)\(|open\(["']w)`,
      String.raw`\b(?:file_pattern|add|output(?:[-_]\w+)?): .*${target}`,
      String.raw`^${target} *:(?!=) *[\w$]`,
      String.raw`\bgit (?:add|commit)\b(?:[^"'&;]|"[^"]*"|'[^']*')* ${target}`,
    ].join('|'),
    'i',
  )

const linesOf = (text: string) =>
  text.split(/\r?\n/).filter((line) => line.length < 500 && !/^\s*(?:#|\/\/)/.test(line))

/** The first line that writes the file at `path`. */
export function writerOf(programs: readonly TextFile[], path: string): Citation | undefined {
  // Any folder may have a README, so those are told apart by their paths.
  const name = /\/readme\.md$/i.test(path) ? path : posix.basename(path)
  const assigned = new RegExp(
    String.raw`(\w+)(?: *: *&?\w+)? *:?=(?!=)(?!.*(?:read|open|load)\w*\().*${word(name)}`,
    'i',
  )
  for (const program of programs.filter(({ text }) => names(text, name))) {
    const lines = linesOf(program.text)
    const variables = lines.flatMap((line) => assigned.exec(line)?.[1] ?? [])
    const writes = waysToWrite(`(?:${[word(name), ...variables.map(word)].join('|')})`)
    const line = lines.find((each) => writes.test(each))
    if (line) return { path: program.path, line: line.trim() }
  }
  return undefined
}
