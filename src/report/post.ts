// The frame of every triage or review post, and the hidden marker in it.
import { createHash } from 'node:crypto'

export interface Marker {
  mode: string
  verdict: string
  /** Stands for what was judged. Equal keys mean that there is nothing new to say. */
  key: string
  /** The commit that was judged. */
  head: string
  /** What a mode needs again on a later run. Validate it on reading: an older release may have written it. */
  data?: unknown
}

/** The `head` of a post that is on no pull request. */
export const NO_COMMIT = '0'

/** GitHub refuses a body above 65,536 characters. */
export const LONGEST_POST = 65_000

const DISCLAIMERS = {
  rules: 'Listkeeper wrote this by applying fixed rules. No person and no model did.',
  model: 'Listkeeper wrote this with a language model, which can be wrong. No person did.',
  repair:
    'Listkeeper wrote this by applying fixed rules. A repair command changed the branch, and may have used a model.',
  dashboard:
    'Listkeeper keeps this page, and undoes any edit but a tick. Each reason is a rule’s or, for code, may be a model’s.',
  answer: 'Listkeeper wrote this from fixed rules and a maintainer’s answer. No model did.',
  modelAndAnswer:
    'Listkeeper wrote this from a maintainer’s answer and a language model, which can be wrong.',
}

export type Author = keyof typeof DISCLAIMERS

// Version 1. It counts only at the top, or behind one quoted line there, so a copy further down says nothing.
const MARKER =
  /^(?:> \*[^\r\n]*\*\s+)?<!-- listkeeper v1 mode=([\w-]+) verdict=([\w-]+) key=(\w+) head=([\da-f]+)(?: data=([\w+/=]+))? -->/

export const digestOf = (judged: unknown): string =>
  createHash('sha256').update(JSON.stringify(judged)).digest('hex').slice(0, 16)

export const disclaimer = (author: Author): string => `> *${DISCLAIMERS[author]}*`

/**
 * `blocks` are Markdown, already escaped. Those that do not fit are left out whole, and the post says so.
 * A `greeting` is one line of our own.
 */
export function composePost(
  author: Author,
  marker: Marker,
  blocks: readonly string[],
  greeting?: string,
): string {
  const { mode, verdict, key, head, data } = marker
  const stored = data === undefined ? '' : ` data=${Buffer.from(JSON.stringify(data)).toString('base64')}`
  const opening = `${greeting ? `> *${greeting}*\n\n` : ''}<!-- listkeeper v1 mode=${mode} verdict=${verdict} key=${key} head=${head}${stored} -->`
  let length = opening.length
  const shown = blocks.filter((block) => (length += block.length + 2) <= LONGEST_POST)
  const cut = shown.length < blocks.length ? ['The rest did not fit in one post.'] : []
  const reviewed = head === NO_COMMIT ? '' : ` Reviewed at commit ${head}.`
  return [opening, ...shown, ...cut, disclaimer(author) + reviewed].join('\n\n')
}

/** Says nothing of who wrote `body`: take it from a post that `Threads` trusts. */
export function readMarker(body: string): Marker | undefined {
  const [, mode, verdict, key, head, data] = MARKER.exec(body) ?? []
  if (!mode || !verdict || !key || !head) return undefined
  try {
    return { mode, verdict, key, head, data: data && JSON.parse(Buffer.from(data, 'base64').toString()) }
  } catch {
    return undefined
  }
}
