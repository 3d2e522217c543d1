// The lint rule that holds the layout: a floor imports only from lower floors, and no job from another.
import { dirname, relative, resolve, sep } from 'node:path'

const ROOT = resolve(import.meta.dirname, '..')

const FLOORS = [
  ['rules', 'run-error'],
  ['list', 'policy'],
  ['repository'],
  ['io'],
  ['facts', 'report'],
  ['approval'],
  ['judge'],
  ['jobs'],
  ['code', 'inbox'],
  ['action', 'cli'],
  ['main'],
]
const PURE_PACKAGES = ['zod']
const FORMAT = /^src\/list\/formats\/[^/]+(?=\/)/
const KNOWS_FORMATS = ['src/list/formats.ts', 'src/jobs/init/']

const pathOf = (file) => relative(ROOT, file).split(sep).join('/')

function partOf(path) {
  const [top, name = ''] = path.split('/')
  return top === 'src' ? name.replace(/\.[jt]s$/, '') : top
}

const floorOf = (part) => FLOORS.findIndex((parts) => parts.includes(part))
const jobOf = (path) => /^src\/jobs\/([^/]+)/.exec(path)?.[1]

function crossesJobs(importer, imported) {
  const [from, to] = [jobOf(importer), jobOf(imported)]
  return (
    from && to && from !== to && `The job ${from} may not import the job ${to}. Move what they share down.`
  )
}

function reachesIntoFormat(importer, imported) {
  const format = FORMAT.exec(imported)?.[0]
  const isAllowed = !format || [`${format}/`, ...KNOWS_FORMATS].some((start) => importer.startsWith(start))
  return !isAllowed && `Only the table of formats and init may import ${format}. Go through ListFormat.`
}

function climbsFloors(importer, imported) {
  const [from, to] = [partOf(importer), partOf(imported)]
  const isBelow = floorOf(to) >= 0 && floorOf(to) < floorOf(from)
  const isAllowed = to === from || isBelow
  return !isAllowed && `${from} (floor ${floorOf(from)}) may not import ${to} (floor ${floorOf(to)}).`
}

function objection(file, specifier) {
  const importer = pathOf(file)
  const part = partOf(importer)
  if (floorOf(part) < 0) return `${part} is on no floor. Add it to scripts/floors.js.`
  if (!specifier.startsWith('.')) {
    const isImpure = part === 'rules' && !PURE_PACKAGES.includes(specifier)
    return isImpure && `rules/ does no I/O, so it may not import ${specifier}.`
  }
  const imported = pathOf(resolve(dirname(file), specifier))
  return [climbsFloors, crossesJobs, reachesIntoFormat]
    .map((check) => check(importer, imported))
    .find(Boolean)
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
