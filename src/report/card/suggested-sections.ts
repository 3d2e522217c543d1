// The sections that the words of a new entry fit best.
import type { Entry } from '../../../rules/model/entry.js'
import type { ListedEntry } from '../../../rules/model/list.js'
import type { Submission } from '../../../rules/model/submission.js'
import { SectionIndex, termsOf } from '../../list/section-fit.js'
import type { ListTexts } from '../../list/submission.js'
import type { SuggestedSections } from './card.js'

const MOST_SECTIONS = 3
/** When a card names another section: the least fit, and how many times that of the author's choice. */
const MUCH_BETTER = { fit: 0.15, times: 3 }

const termsIn = ({ name, description, url }: Entry) =>
  termsOf(`${name} ${description} ${url.replace(/^https?:\/\/(?:www\.|github\.com\/[^/]+)?/, '')}`)

/** A backtest meets each entry in hundreds of versions of the list, and parsing it is what takes time. */
const knownTerms = new Map<string, string[]>()

function termsOfListed(listed: ListedEntry): string[] {
  const key = `${listed.name}\n${listed.urls.join()}`
  const entry = knownTerms.has(key) ? undefined : listed.read()
  if (entry) knownTerms.set(key, termsIn(entry))
  return knownTerms.get(key) ?? []
}

/** A pass over the queue holds every pull request against one tip. */
let last: { tips: string[]; index: SectionIndex } | undefined

function indexOf({ list }: Submission, { texts }: ListTexts, isData: boolean): SectionIndex {
  const tips = texts.flatMap(({ tip, isTranslation }) => (isTranslation || tip === '' ? [] : tip)).sort()
  if (last?.tips.length === tips.length && last.tips.every((tip, at) => tip === tips[at])) return last.index
  const index = new SectionIndex(
    list.entries.flatMap((listed) => {
      const [headings, terms] = [listed.headings(), termsOfListed(listed)]
      return (isData ? headings.map((name) => [name]) : [headings]).map((section) => ({ section, terms }))
    }),
  )
  last = { tips, index }
  return index
}

/** For the first new entry, if there is one. */
export function suggestedSections(submission: Submission, texts: ListTexts): SuggestedSections {
  const added = submission.changes.find(({ kind }) => kind === 'add')?.after
  if (!added) return { sections: [], betterSection: null }
  const { entry, placement } = added
  const isData = entry.syntax.kind === 'data'
  const index = indexOf(submission, texts, isData)
  const fits = index.fitsOf(termsIn(entry))
  const chosen = isData ? placement.headings : [index.nameOf(placement.headings)]
  const [best, own] = [fits[0], fits.find(({ name }) => chosen.includes(name))?.fit ?? 0]
  // A new section has no entries to compare with.
  const isMuchBetter =
    best &&
    placement.entriesInSection > 0 &&
    best.fit >= MUCH_BETTER.fit &&
    best.fit >= MUCH_BETTER.times * own
  return {
    sections: fits.slice(0, MOST_SECTIONS).map(({ name }) => name),
    betterSection: isMuchBetter ? best.name : null,
  }
}
