// In a skeleton, each part that is not text is one private-use character, so that patterns can span parts.
import { isBadge, type Inline } from './inline.js'

export const [LINK, BADGE, CODE, GITHUB, OTHER] = ['\uE000', '\uE001', '\uE002', '\uE003', '\uE004']

export const isGitHubLabel = (label: string): boolean => label.trim().toLowerCase() === 'github'

function characterOf(part: Inline): string {
  if (part.kind === 'text') return part.text.replace(/[\uE000-\uE004]/g, OTHER)
  if (isBadge(part)) return BADGE
  if (part.kind === 'link') return isGitHubLabel(part.text) ? GITHUB : LINK
  return part.kind === 'code' ? CODE : OTHER
}

export const skeletonOf = (parts: readonly Inline[]): string => parts.map(characterOf).join('')

/** The parts that the skeleton covers from `start` to `end`. */
export function slice(parts: readonly Inline[], start: number, end: number): Inline[] {
  let offset = 0
  return parts.flatMap((part) => {
    const from = offset
    offset += part.kind === 'text' ? part.text.length : 1
    if (Math.min(offset, end) <= Math.max(from, start)) return []
    if (part.kind !== 'text') return [part]
    return [{ ...part, text: part.text.slice(Math.max(0, start - from), end - from) }]
  })
}

/** The parts without what `pattern`, a global one, finds in their skeleton. */
export function without(parts: readonly Inline[], pattern: RegExp): Inline[] {
  const found = [...skeletonOf(parts).matchAll(pattern)]
  const starts = [0, ...found.map((match) => match.index + match[0].length)]
  return starts.flatMap((start, at) => slice(parts, start, found[at]?.index ?? Infinity))
}
