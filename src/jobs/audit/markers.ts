// What the audit's issue and pull request keep for the next run. A marker counts only at the top of its post.
import { disclaimer } from '../../report/post.js'
import type { Days } from './first-sight.js'
import { MOST_TAGS, splitTags } from './tags.js'

export interface IssueMarker {
  /** Equal keys mean that there is nothing new to say. */
  key: string
  /** Whether the audit left the issue open. If it is closed all the same, a person closed it. */
  isOpen: boolean
  days: Days
  /** The tags of the findings that a maintainer has chosen to live with. Version 1 has none. */
  kept: ReadonlySet<string>
}

/** As many as `MOST_TAGS` take on 200 different days. */
const MOST_DAY_CHARACTERS = 44_400

const ISSUE =
  /^> \*[^\r\n]*\*\s+<!-- listkeeper:audit v[12] key=(\w+) state=(open|closed) days=([\w:,-]*)(?: kept=(\w*))? -->/
const PROPOSAL = /^> \*[^\r\n]*\*\s+<!-- listkeeper:audit-fix v1 changes=(\w*) -->/

/** The first of `days`, as many as the marker has room for beside `kept`. */
export function thatFit(days: Days, kept: ReadonlySet<string>): Days {
  const opened = new Set<string>()
  let length = [...kept].join('').length
  const fits = ([tag, day]: [string, string]) => {
    length += tag.length + (opened.has(day) ? 0 : `,${day}:`.length)
    opened.add(day)
    return length <= MOST_DAY_CHARACTERS
  }
  return new Map([...days].filter(fits))
}

export function issueOpening({ key, isOpen, days, kept }: IssueMarker): string {
  const byDay = new Map<string, string>()
  for (const [tag, day] of days) byDay.set(day, (byDay.get(day) ?? '') + tag)
  const dated = [...byDay].map(([day, tags]) => `${day}:${tags}`).join()
  return `${disclaimer('rules')}\n\n<!-- listkeeper:audit v2 key=${key} state=${isOpen ? 'open' : 'closed'} days=${dated} kept=${[...kept].sort().join('')} -->`
}

export function readIssueMarker(body: string): IssueMarker | undefined {
  const [, key, state, dated = '', kept = ''] = ISSUE.exec(body) ?? []
  const days = [...dated.matchAll(/(\d{4}-\d\d-\d\d):(\w+)/g)].flatMap(([, day = '', tags = '']) =>
    Number.isNaN(Date.parse(day)) ? [] : splitTags(tags).map((tag) => [tag, day] as const),
  )
  return key
    ? { key, isOpen: state === 'open', days: new Map(days), kept: new Set(splitTags(kept)) }
    : undefined
}

export const proposalOpening = (tags: readonly string[]): string =>
  `${disclaimer('rules')}\n\n<!-- listkeeper:audit-fix v1 changes=${tags.slice(0, MOST_TAGS).join('')} -->`

/** The tags of the changes that a pull request proposed. */
export const readProposalMarker = (body: string): string[] => splitTags(PROPOSAL.exec(body)?.[1] ?? '')
