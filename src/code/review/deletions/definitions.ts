// The functions and classes of a file. Indentation says where each ends, which holds for formatted code.
import { linesOf } from '../rows.js'
import { languageOf, type Language, type Opening } from './languages.js'

export interface Definition {
  kind: Opening['kind']
  name: string
  /** With what it is nested in, as in `Parser.close`. */
  fullName: string
  line: number
  /** Its source, from the line that opens it. */
  lines: string[]
}

/** Longer lines are minified or data, and would make the patterns slow. */
const LONGEST_OPENING = 400
/** A line that carries on a definition although it is not indented under it. */
const CARRIES_ON = /^(?:[)\]}>{]|where\b)/

function open(code: string, language: Language, parent: Definition | undefined) {
  const canHaveMethods = parent?.kind === 'class' || parent?.kind === 'scope'
  for (const { kind, pattern } of language.openings) {
    if (kind === 'method' && !canHaveMethods) continue
    const { name, owner, trait } = pattern.exec(code)?.groups ?? {}
    if (!name) continue
    const steps = [parent?.fullName, owner, trait ? `<${name} as ${trait}>` : name]
    return { kind, name, fullName: steps.filter(Boolean).join('.') }
  }
  return undefined
}

/** Outer ones come before those inside them. */
export function definitionsIn(path: string, text: string): Definition[] {
  const language = languageOf(path)
  if (!language) return []
  const source = linesOf(text)
  const masked = linesOf(text.replace(language.notCode, (match) => match.replace(/[^\r\n]/g, '\0')))
  const found: Definition[] = []
  const enclosing: { definition: Definition; indent: number; innerIndent?: number }[] = []

  masked.forEach((line, index) => {
    const code = line
      .slice(0, LONGEST_OPENING)
      .replace(/[\s\0]+/g, ' ')
      .trim()
    if (!code) return
    // What follows the end of a long string says nothing by its column.
    const indent = line.startsWith('\0') ? Infinity : line.search(/\S/)
    const closes = CARRIES_ON.test(code) ? indent + 1 : indent
    while ((enclosing.at(-1)?.indent ?? -1) >= closes) enclosing.pop()
    for (const { definition } of enclosing) {
      definition.lines.push(...source.slice(definition.line + definition.lines.length - 1, index + 1))
    }
    const parent = enclosing.at(-1)
    if (parent && indent > parent.indent) parent.innerIndent ??= indent
    const opened = indent < Infinity && open(code, language, parent?.definition)
    if (!opened || (opened.kind === 'method' && indent !== parent?.innerIndent)) return
    const definition = { ...opened, line: index + 1, lines: source.slice(index, index + 1) }
    enclosing.push({ definition, indent })
    found.push(definition)
  })
  return found.filter(({ kind }) => kind !== 'scope')
}

export const spans = ({ line, lines }: Definition, number: number): boolean =>
  number >= line && number < line + lines.length
