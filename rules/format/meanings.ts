// For each fault that an option would allow: that option, and the value that the entry needs.
import type { Entry } from '../model/entry.js'
import { liftedBy, type HoldCause, type WantedOption } from '../model/hold-cause.js'
import { hostOf, parseUrl } from '../model/identity.js'
import { defineMeanings } from '../model/meaning.js'
import { formOfHtml } from './html.js'
import { kindsOfLead } from './lead.js'
import { sayOfFormat as say } from './messages.js'
import { abbreviationAtEnd, NAME_ABBREVIATIONS } from './prose.js'

const wanting = <D>(options: NonNullable<HoldCause<D>['options']>) => ({ cause: { options } })
const setting = (...option: WantedOption) => ({ cause: liftedBy(...option) })

const listed = (item: string | undefined) => (item === undefined ? [] : [item])

function hostIn(address: string) {
  const url = parseUrl(address)
  return url && hostOf(url)
}

const BOLD = setting('bold-name', 'A name in bold, or not in bold', 'optional')
const TAGS = setting('tags', 'Tags, or the lack of them', 'optional')
const PUNCTUATION = ['punctuation', 'The final punctuation', 'optional'] as const

const notes = ({ source }: Entry): WantedOption => [
  'notes',
  'Notes in brackets',
  /[)\]][*_]*\s*$/.test(source) || undefined,
]

export const formatMeanings = defineMeanings(say, {
  wrongBullet: wanting(({ text }) => [['bullet', 'Another bullet', [text.trim()]]]),
  indented: setting('nested', 'An entry nested under another', true),
  wrongSeparator: wanting(({ text }, entry) => [['separator', 'Another separator', [text]], notes(entry)]),
  noTag: TAGS,
  hasTags: TAGS,
  noLinkFirst: wanting((_data, { syntax }) =>
    syntax.kind === 'markdown'
      ? [['before-name', 'Something before the name', kindsOfLead(syntax.lead)]]
      : [],
  ),
  emoji: setting('emoji', 'An emoji beside the name', true),
  bold: BOLD,
  notBold: BOLD,
  linkAfterName: wanting(({ host }) => [['name-links', 'A link behind the name', listed(host)]]),
  noDescription: setting('description', 'No description', 'optional'),
  longDescription: wanting(({ length }) => [['max-description-length', 'A long description', length]]),
  longLine: wanting(({ length }) => [['max-length', 'A long line', length]]),
  noCapital: setting('capital', 'A description that starts in lower case', false),
  noFinalMark: wanting((_data, entry) => [PUNCTUATION, notes(entry)]),
  finalMark: wanting((_data, { description }) => [
    PUNCTUATION,
    ['abbreviations', 'A final abbreviation', listed(abbreviationAtEnd(description, NAME_ABBREVIATIONS))],
  ]),
  linkInDescription: setting('description-links', 'A link in the description', true),
  secondEntry: setting('dash-after-link', 'A dash behind a link in the description', true),
  trailingBrackets: setting('trailing-brackets', 'Links in brackets behind the description', true),
  trailingTag: setting('trailing-tags', 'A tag behind the description', true),
  trailingLink: wanting(({ label }) => [['trailing-links', 'Another link behind the description', [label]]]),
  image: wanting(({ url }) => [
    /^\/\/|:/.test(url) ? ['badges', 'A badge', listed(hostIn(url))] : ['icons', 'An icon', [url]],
  ]),
  notHttps: { cause: { title: 'A link without https' } },
  html: {
    cause: {
      title: 'HTML in the entry',
      options: ({ text }) => [['html', 'A form of HTML', listed(formOfHtml(text))]],
    },
  },
})
