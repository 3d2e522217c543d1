import { subjectOf, summaryOfChange, type Change, type ChangeSummary } from '../../../rules/model/change.js'
import type { Entry } from '../../../rules/model/entry.js'

/** What a post or a card needs of a change, without the list that it was read from. */
export interface ShownChange extends ChangeSummary {
  entry: Entry
}

export const shownChange = (change: Change): ShownChange => ({
  ...summaryOfChange(change),
  entry: subjectOf(change).entry,
})
