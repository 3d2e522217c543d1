// A comment's text -> the commands in it. What is not clearly a command is a fault, and never a guess.
import { amendmentSchema, type Amendment } from './decision.js'

export type Command =
  | { verb: 'merge'; commit?: string | undefined; amendment?: Amendment | undefined }
  | { verb: 'decline'; commit?: string | undefined; reason?: string | undefined }
  /** `fault` is plain text. */
  | { verb: 'faulty'; fault: string }

export interface NumberedCommand {
  pulls: number[]
  command: Command
}

const COMMAND = /^\/(merge|decline)(?![\w/-])(.*)$/i
/** Where a reply by mail stops being its writer's own. */
const END_OF_REPLY =
  /^(?:--$|_{8}|-+ ?Original Message|From: .*@|Sent from |On .*\d.*(?:wrote:|<.*)$|(?:On .*)?wrote:$)/i
const FIELD = /^(?:[-*] +)?[*`]*([a-z]+)[*`]* *:(?!\/\/)(?:\*\*|`(?= ))?(.*)$/i
/** Without a digit it may be a word, such as “defaced”. */
const COMMIT = /^`?((?=[a-f]*\d)[\da-f]{7,64})`?(?!\S)/
const NUMBERS = /^(?:#\d{1,9}(?![\w-])(?:[\s,]|and\b(?= +#))*)+/
const KEYS: readonly string[] = amendmentSchema.keyof().options
const HOW_TO_AMEND = `Below /merge, each line is one of ${KEYS.map((key) => `“${key}: …”`).join(', ')}.`

const faulty = (fault: string): Command => ({ verb: 'faulty', fault })
const excerpt = (text: string) => `“${text.length > 60 ? `${text.slice(0, 60)}…` : text}”`

function linesOf(body: string): string[] {
  const lines = body
    .trim()
    .split(/\r\n|[\r\n]/)
    .map((line) => line.trim())
  const end = lines.findIndex((line) => END_OF_REPLY.test(line))
  const own = end < 0 ? lines : lines.slice(0, end)
  // A quote at the end is the mail that was answered. One further up belongs to the writer's words.
  return own.slice(0, own.findLastIndex((line) => line !== '' && !line.startsWith('>')) + 1)
}

export const beginsWithCommand = (body: string): boolean => COMMAND.test(linesOf(body)[0] ?? '')

/** Prose, such as thanks, may follow. It may not be the rest of a value, or a field that lacks its colon. */
function mergeWith(below: readonly string[], commit?: string): Command {
  const fields = new Map<string, string>()
  for (const [at, line] of below.entries()) {
    const [, name, value = ''] = FIELD.exec(line) ?? []
    const key = name?.toLowerCase()
    if (key === undefined) {
      const startsLikeField = KEYS.includes(/^\w*/.exec(line)?.[0].toLowerCase() ?? '')
      const continuesValue = FIELD.test(below[at - 1] ?? '') && !/^(?:`{3,})?$/.test(line)
      if (startsLikeField || continuesValue)
        return faulty(`${excerpt(line)} is no amendment. ${HOW_TO_AMEND}`)
    } else if (key === 'url' || key === 'link')
      return faulty('The link cannot be amended, since it is what was checked. Ask the author to change it.')
    else if (!KEYS.includes(key)) return faulty(`${excerpt(key)} cannot be amended. ${HOW_TO_AMEND}`)
    else if (fields.has(key)) return faulty(`The ${key} is given twice.`)
    else fields.set(key, value)
  }
  const { data, error } = amendmentSchema.safeParse(Object.fromEntries(fields))
  const [issue] = error?.issues ?? []
  if (issue) return faulty(`The ${issue.path.join()} ${issue.message}.`)
  return { verb: 'merge', commit, amendment: fields.size > 0 ? data : undefined }
}

const declineWith = (text: string, commit?: string): Command => ({
  verb: 'decline',
  commit,
  reason: text.replace(/^[\s:,.!]+/, '').trim() || undefined,
})

/** The comment is on a pull request. */
export function commandIn(body: string): Command | undefined {
  const [first = '', ...below] = linesOf(body)
  const [, verb, behind = ''] = COMMAND.exec(first) ?? []
  if (!verb) return undefined
  const rest = behind.trim()
  if (below.some((line) => COMMAND.test(line)))
    return faulty('On a pull request, a comment holds one command.')
  if (NUMBERS.exec(rest)?.[0] === rest)
    return faulty('Numbers go with a command on the dashboard. Leave them out here.')
  const [named = '', commit] = COMMIT.exec(rest.toLowerCase()) ?? []
  if (verb.toLowerCase() === 'decline')
    return declineWith([rest.slice(named.length), ...below].join('\n'), commit)
  return rest.length > named.length
    ? faulty(
        `${excerpt(rest)} stands behind /merge, where only a commit may. Write /merge alone when you mean yes.`,
      )
    : mergeWith(below, commit)
}

function numbered([first = '', ...below]: readonly string[]): NumberedCommand {
  const [, verb = '', behind = ''] = COMMAND.exec(first) ?? []
  const named = NUMBERS.exec(behind.trim())?.[0] ?? ''
  const rest = behind.trim().slice(named.length)
  const pulls = [...new Set(named.match(/\d+/g)?.map(Number))]
  if (pulls.length === 0)
    return {
      pulls,
      command: faulty(`${excerpt(first)} names no pull request. Write each as # and its number.`),
    }
  if (verb.toLowerCase() === 'decline') return { pulls, command: declineWith(rest) }
  if (rest)
    return { pulls, command: faulty(`${excerpt(rest)} stands behind /merge, where only numbers may.`) }
  const command = mergeWith(below)
  const amendsSeveral = command.verb === 'merge' && command.amendment && pulls.length > 1
  return {
    pulls,
    command: amendsSeveral
      ? faulty('An amendment is for one pull request. Give each its own /merge.')
      : command,
  }
}

/** The comment is on the dashboard, where each line may begin a command. */
export function numberedCommandsIn(body: string): NumberedCommand[] {
  const lines = beginsWithCommand(body) ? linesOf(body) : []
  const starts = lines.flatMap((line, at) => (COMMAND.test(line) ? at : []))
  return starts.map((start, at) => numbered(lines.slice(start, starts[at + 1])))
}

/** Whether its writer wanted anything but the pull request as it stands. */
export const asksForMore = (command: Command): boolean =>
  command.verb !== 'merge' || command.amendment !== undefined
