// The lint rule that holds the layout: a floor imports only from lower floors.
import { dirname, relative, resolve, sep } from 'node:path'

const ROOT = resolve(import.meta.dirname, '..')

const FLOORS = [
  ['rules', 'run-error'],
  ['list', 'repository', 'policy', 'net', 'disk'],
  ['github', 'web', 'git', 'llm', 'shell'],
  ['judge', 'report', 'projects'],
  ['merge', 'triage', 'review', 'init', 'backtest', 'local', 'audit', 'doctor'],
  ['main', 'action', 'cli'],
]
const NEIGHBOURS = {
  repository: ['list', 'policy'],
  judge: ['projects', 'report'],
  local: ['triage', 'review'],
  triage: ['review'],
  main: ['action', 'cli'],
}
const PURE_PACKAGES = ['zod']

function partOf(path) {
  const [top, name = ''] = relative(ROOT, path).split(sep)
  return top === 'src' ? name.replace(/\.[jt]s$/, '') : top
}

const floorOf = (part) => FLOORS.findIndex((parts) => parts.includes(part))

function objection(file, specifier) {
  const from = partOf(file)
  if (floorOf(from) < 0) return `${from} is on no floor. Add it to scripts/floors.js.`
  if (!specifier.startsWith('.')) {
    const impure = from === 'rules' && !PURE_PACKAGES.includes(specifier)
    return impure ? `rules/ does no I/O, so it may not import ${specifier}.` : undefined
  }
  const to = partOf(resolve(dirname(file), specifier))
  const isBelow = floorOf(to) >= 0 && floorOf(to) < floorOf(from)
  if (to === from || isBelow || NEIGHBOURS[from]?.includes(to)) return undefined
  return `${from} (floor ${floorOf(from)}) may not import ${to} (floor ${floorOf(to)}).`
}

export const floors = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const check = ({ source }) => {
      const message = typeof source?.value === 'string' && objection(context.filename, source.value)
      if (message) context.report({ node: source, message })
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    }
  },
}
