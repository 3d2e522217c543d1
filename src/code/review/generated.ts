// Files that a tool wrote, which nobody reviews line by line.
import { globMatcherOf } from './globs.js'
import type { DiffRow } from './rows.js'

const USUAL = [
  '*.lock',
  '*.lockb',
  '{package-lock,npm-shrinkwrap,packages.lock}.json',
  'pnpm-lock.yaml',
  'go.{sum,work.sum}',
  '*.min.{js,mjs,css}',
  '*.{js,mjs,css,ts}.map',
  '*.snap',
  '*.pb.{go,cc,h}',
  '*_pb2{,_grpc}.{py,pyi}',
  '*.generated.*',
  '{dist,vendor,node_modules,__generated__}',
]

const BANNER = /^\W*(?:@generated\b|(?=.*\bdo not (?:edit|modify)\b).*generated\b)/i
const BANNER_LINES = 5

/** `attributes` is the default branch's `.gitattributes`. Its last word on a path overrides the usual names. */
export function generatedPaths(attributes: string, ignored: readonly string[]): (path: string) => boolean {
  const declared = attributes.split('\n').flatMap((line) => {
    const [, pattern, unset, value] =
      /^\s*([^#\s]\S*)\s(?:.*\s)?([-!]?)linguist-generated(?:=(\w+))?/.exec(line) ?? []
    return pattern ? { matches: globMatcherOf([pattern]), isGenerated: !unset && value !== 'false' } : []
  })
  const [isIgnored, isUsual] = [globMatcherOf(ignored), globMatcherOf(USUAL)]
  return (path) =>
    isIgnored(path) || (declared.findLast(({ matches }) => matches(path))?.isGenerated ?? isUsual(path))
}

/** A banner that a change puts on top of an existing file does not take that file out of review. */
export const hasBanner = (rows: readonly DiffRow[], isNewFile: boolean): boolean =>
  rows.some(
    ({ sign, line, text }) =>
      line <= BANNER_LINES && sign === (isNewFile ? '+' : ' ') && BANNER.test(text.slice(0, 300)),
  )
