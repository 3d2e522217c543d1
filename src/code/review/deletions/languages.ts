// How each language opens a definition, and which of its text is not code.
export interface Opening {
  /** A `scope` only qualifies the names inside it. A `method` counts only directly inside a class. */
  kind: 'function' | 'method' | 'class' | 'type' | 'scope'
  /** Captures `name`, and may capture the `owner` that it belongs to and the `trait` that it implements. */
  pattern: RegExp
}

export interface Language {
  /** Comments and string literals. One that is never closed matches too, or each would be searched to the end. */
  notCode: RegExp
  openings: Opening[]
}

const anyOf = (...patterns: RegExp[]) => new RegExp(patterns.map(({ source }) => source).join('|'), 'g')
const opening = (kind: Opening['kind'], source: string): Opening => ({
  kind,
  pattern: new RegExp(`^${source}`, 'u'),
})

const NAME = String.raw`(?<name>[\p{L}_$#][\p{L}\p{N}_$]*)`
const SLASH_COMMENT = /\/\/.*|\/\*[^]*?(?:\*\/|$)/
const QUOTED = /"(?:[^"\\\n]|\\[^])*"?|'(?:[^'\\\n]|\\[^])*'?/

const PYTHON: Language = {
  notCode: anyOf(/#.*/, /("""|''')(?:[^\\]|\\(?:[^]|$))*?(?:\1|$)/, QUOTED),
  openings: [opening('function', `(?:async )?def ${NAME}`), opening('class', `class ${NAME}`)],
}

const EXPORTED = '(?:export )?(?:default )?(?:declare )?'
const MODIFIERS = '(?:(?:public|private|protected|static|override|readonly|async|get|set) )*'
/** The last choice is a parameter list that goes on in the next line. */
const FUNCTION_VALUE = String.raw`(?:async ?)?(?:function\b|[\w$]+ ?=>|(?:<.*>)?\((?:.*\)(?::.*)? ?=>| ?\{?$))`
const ASSIGNED = String.raw`(?: ?:.*?)? ?= ?`
/** A placeholder may hold one more template. */
const TEMPLATE = /`(?:\$\{(?:[^`{}]|\{[^`{}]*\}|`(?:[^`\\]|\\[^])*`)*\}|[^`\\]|\\[^])*`?/
const REGEX_LITERAL = /(?<=[(,=:!&|?] ?|return )\/(?:[^/\\\n[]|\\.|\[(?:[^\]\\\n]|\\.){0,200}\]){1,200}\//

const SCRIPT: Language = {
  notCode: anyOf(SLASH_COMMENT, QUOTED, TEMPLATE, REGEX_LITERAL),
  openings: [
    opening('function', String.raw`${EXPORTED}(?:async )?function(?: ?\* ?| )${NAME}`),
    opening('class', String.raw`${EXPORTED}(?:abstract )?class (?!extends\b)${NAME}`),
    opening('class', String.raw`${EXPORTED}(?:const|let|var) ${NAME} ?= ?class\b`),
    opening('type', `${EXPORTED}(?:interface|(?:const )?enum) ${NAME}`),
    opening('function', `${EXPORTED}(?:const|let|var) ${NAME}${ASSIGNED}${FUNCTION_VALUE}`),
    opening('function', String.raw`(?:module\.)?exports\.${NAME} ?= ?${FUNCTION_VALUE}`),
    opening('function', String.raw`(?<owner>[\w$]+)(?:\.prototype)?\.${NAME} ?= ?(?:async )?function\b`),
    opening('scope', `${EXPORTED}namespace ${NAME}`),
    opening('scope', String.raw`${EXPORTED}(?:const|let|var) ${NAME}${ASSIGNED}\{$`),
    opening('scope', String.raw`module\.(?<name>exports) ?= ?\{$`),
    opening('method', String.raw`${MODIFIERS}(?:\* ?)?${NAME} ?(?:<.*>)?\(`),
    opening('method', `${MODIFIERS}${NAME}(?:${ASSIGNED}|: ?)${FUNCTION_VALUE}`),
  ],
}

const GO: Language = {
  notCode: anyOf(SLASH_COMMENT, QUOTED, /`[^`]*`/),
  openings: [
    opening('function', String.raw`func \((?:\w+ )?\*?(?<owner>\w+)(?:\[.*?\])?\) ${NAME} ?[(\[]`),
    opening('function', `func ${NAME}`),
    opening('type', String.raw`type ${NAME}(?:\[.*\])? (?:struct|interface)\b`),
  ],
}

const PUBLIC = String.raw`(?:pub(?: ?\(.*?\))? )?`
const GENERICS = '(?:<(?:->|[^<>]|<(?:[^<>]|<[^<>]*>)*>)*>)?'

const RUST: Language = {
  // A lone quote opens a lifetime, not a string.
  notCode: anyOf(
    SLASH_COMMENT,
    /\br(#*)"[^]*?(?:"\1|$)/,
    /"(?:[^"\\]|\\[^])*"?/,
    /'(?:[^'\\\n]|\\.[^'\n]{0,8})'/,
  ),
  openings: [
    opening('function', `${PUBLIC}(?:(?:default|const|async|unsafe|extern) )*fn ${NAME}`),
    opening('type', `${PUBLIC}(?:unsafe )?(?:struct|enum|union|trait) ${NAME}`),
    opening('scope', `${PUBLIC}mod ${NAME}`),
    opening(
      'scope',
      String.raw`(?:unsafe )?impl${GENERICS} (?:(?<trait>.+?) for )?(?:&(?:'\w+ )?(?:mut )?|dyn )?(?:\w+::)*(?<name>[^ <{]+)`,
    ),
  ],
}

const BY_EXTENSION: [RegExp, Language][] = [
  [/\.pyi?$/, PYTHON],
  [/\.(?:[cm]?[jt]s|[jt]sx|vue|svelte)$/, SCRIPT],
  [/\.go$/, GO],
  [/\.rs$/, RUST],
]

export const languageOf = (path: string): Language | undefined =>
  BY_EXTENSION.find(([extension]) => extension.test(path))?.[1]
