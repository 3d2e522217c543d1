// HTML passes only in a form that the policy names, and no form can run a script, link, or reach past its line.
import { htmlOfPart, readTag } from '../model/inline-html.js'
import type { Inline } from '../model/inline.js'
import { sayOfFormat as say, type Faults } from './messages.js'

const PAIRED = ['sup', 'sub', 'b', 'strong', 'i', 'em', 'kbd', 'code', 'small']
/** Those of an `<img>`. A form leaves the first kind open, and fixes the second, so that no picture outgrows the others. */
const OPEN_ATTRIBUTES = ['src', 'alt']
const FIXED_ATTRIBUTES = ['width', 'height', 'align', 'valign', 'border', 'loading', 'title']
/** A comment is for a program, as in `<!--stars:owner/name-->`. Sentences that no reader sees are for none. */
const KEYED_COMMENT = /^(<!-- ?(?:[\w-]{1,30}[:=] ?)?)(?:[\w./@#:-]{1,100}|…)( ?-->)$/
const SHORT_COMMENT = /^<!--[\w .-]{1,30}-->$/
const MOST_PIECES = 24

function formOfImage(attributes: readonly [string, string][]): string | undefined {
  const forms = attributes.map(([name, value]) => {
    if (OPEN_ATTRIBUTES.includes(name)) return name
    return FIXED_ATTRIBUTES.includes(name) && /^[\w%. -]{1,30}$/.test(value)
      ? `${name}="${value}"`
      : undefined
  })
  if (forms.includes(undefined) || new Set(attributes.map(([name]) => name)).size < forms.length)
    return undefined
  return ['<img', ...forms.filter((form) => !OPEN_ATTRIBUTES.includes(form ?? '')).sort()].join(' ') + '>'
}

/** Such as `<br>`, `<sup>`, `<img height="14">` or `<!--stars:…-->`. `undefined` where no policy can allow it. */
export function formOfHtml(source: string): string | undefined {
  if (KEYED_COMMENT.test(source)) return source.replace(KEYED_COMMENT, '$1…$2')
  if (SHORT_COMMENT.test(source)) return source
  const tag = readTag(source)
  if (!tag) return undefined
  if (tag.name === 'img') return tag.closes ? undefined : formOfImage(tag.attributes)
  return tag.attributes.length === 0 && [...PAIRED, 'br'].includes(tag.name) ? `<${tag.name}>` : undefined
}

/** An `<img>` counts only where its address could be read. */
export const formOfPart = (part: Inline): string | undefined => {
  const form = formOfHtml(htmlOfPart(part) ?? '')
  return part.kind === 'html' && form?.startsWith('<img') ? undefined : form
}

/** A tag that stays open runs over the entries below, and one within itself makes its text too small to see. */
function unpairedAmong(pieces: readonly string[]): string | undefined {
  const open: string[] = []
  for (const piece of pieces) {
    const tag = readTag(piece)
    if (!tag || !PAIRED.includes(tag.name)) continue
    if (tag.closes ? open.pop() !== tag.name : open.includes(tag.name)) return piece
    if (!tag.closes) open.push(tag.name)
  }
  return open[0] && `<${open[0]}>`
}

/** `parts` are those of one item, one cell or one link's label. */
export function* htmlFaults(parts: readonly Inline[], allowed: readonly string[]): Faults {
  const forms = allowed.map(formOfHtml)
  const pieces = parts.flatMap((part) => htmlOfPart(part) ?? [])
  const refused = parts.flatMap((part) => {
    const form = formOfPart(part)
    return form !== undefined && forms.includes(form) ? [] : (htmlOfPart(part) ?? [])
  })
  const stray = refused.length === 0 ? (unpairedAmong(pieces) ?? pieces[MOST_PIECES]) : undefined
  for (const text of stray ? [stray] : refused) yield say.html({ text })
  for (const part of parts) if (part.kind === 'link') yield* htmlFaults(part.children, allowed)
}
