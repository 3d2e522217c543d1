// The findings that a maintainer has chosen to live with.
import { identityOf } from '../../../rules/model/identity.js'
import type { PageEdit } from '../../approval/revisions.js'
import { MATTERS_OF_TASTE, type Fault } from '../../report/audit.js'
import { readKeepBoxes } from '../../report/audit/keep-box.js'
import type { AuditedEntry } from './subjects.js'
import { MOST_TAGS, tagOf } from './tags.js'

/** For one kind, so that an idle project is reported again once it is archived. */
export const keepTagOf = ({ kind, url }: Pick<Fault, 'kind' | 'url'>): string =>
  tagOf('keep', kind, identityOf(url).page)

export const isKept = (fault: Fault, tags: ReadonlySet<string>): boolean =>
  MATTERS_OF_TASTE.includes(fault.kind) && tags.has(keepTagOf(fault))

/** `edits` are maintainers'. Each counts only for the boxes that it changed, so none adopts another's tick. */
export function keptAfter(stored: ReadonlySet<string>, edits: readonly PageEdit[]): Set<string> {
  const kept = new Set(stored)
  for (const { before, after } of edits) {
    const were = readKeepBoxes(before)
    for (const [tag, ticks] of readKeepBoxes(after.body)) {
      const change = ticks - (were.get(tag) ?? ticks)
      if (change > 0) kept.add(tag)
      else if (change < 0) kept.delete(tag)
    }
  }
  return kept
}

/** A tick lasts for as long as its link is listed, and follows the link to its new address. */
export function stillKept(
  tags: ReadonlySet<string>,
  subjects: readonly AuditedEntry[],
  successors: ReadonlyMap<string, string>,
): Set<string> {
  if (tags.size === 0) return new Set()
  const lasting = subjects.flatMap(({ listed }) =>
    listed.urls.flatMap((url) =>
      MATTERS_OF_TASTE.flatMap((kind) => {
        const both = [url, successors.get(url) ?? url].map((each) => keepTagOf({ kind, url: each }))
        return both.some((tag) => tags.has(tag)) ? both : []
      }),
    ),
  )
  return new Set([...new Set(lasting)].slice(0, MOST_TAGS))
}
