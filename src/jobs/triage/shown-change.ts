import { subjectOf, summaryOfChange, type Change, type ChangeSummary } from '../../../rules/model/change.js'
import type { Entry } from '../../../rules/model/entry.js'

/** What a post or the dashboard needs of a change, without the list that it was read from. */
export interface ShownChange extends ChangeSummary {
  entry: Entry
  /** As it was, where the change leaves it otherwise. */
  formerEntry: Entry | undefined
}

export const shownChange = (change: Change): ShownChange => ({
  ...summaryOfChange(change),
  entry: subjectOf(change).entry,
  formerEntry: change.kind === 'relink' || change.kind === 'edit' ? change.before.entry : undefined,
})
