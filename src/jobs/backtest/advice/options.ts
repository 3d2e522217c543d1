// For each answer that an option of its rule would change: that option, and the value that the entry needs.
import { repositoriesOf, type Entry } from '../../../../rules/model/entry.js'
import type { Data } from '../../../../rules/model/evidence.js'
import { FORGE_NAMES } from '../../../../rules/model/forges.js'
import { hostOf, parseUrl } from '../../../../rules/model/identity.js'
import { kindsOfLead } from '../../../../rules/format/lead.js'
import { abbreviationAtEnd, NAME_ABBREVIATIONS } from '../../../../rules/format/prose.js'
import type { Value } from './cause.js'

/** A list holds what is to be added to the one in force. With no value, the option would not help. */
type Option = readonly [key: string, title: string, value: Value | undefined]

type Options = (data: Data, entry: Entry) => Option[]

const set =
  (...option: Option): Options =>
  () => [option]

const fromData =
  (key: string, title: string, field: string): Options =>
  (data) => [[key, title, Number(data[field])]]

const listed = (...items: unknown[]) => items.filter((item) => typeof item === 'string')

const hostIn = (text: unknown) => {
  const url = parseUrl(String(text))
  return url && hostOf(url)
}

const noRepository: Options = (_data, entry) => [
  ['repository', 'An entry that links to no repository', 'optional'],
  ['forges', 'A project on another forge', repositoriesOf(entry, FORGE_NAMES).map(({ forge }) => forge)],
]

const BOLD = set('bold-name', 'A name in bold, or not in bold', 'optional')
const TAGS = set('tags', 'Tags, or the lack of them', 'optional')
const PUNCTUATION = ['punctuation', 'The final punctuation', 'optional'] as const

const notes = ({ source }: Entry): Option => [
  'notes',
  'Notes in brackets',
  /[)\]][*_]*\s*$/.test(source) || undefined,
]

export const OPTIONS: Partial<Record<string, Partial<Record<string, Options>>>> = {
  activity: { noRepository, idle: (data) => [['max-idle-days', 'An idle project', Number(data.days) + 1]] },
  duplicate: {
    listedName: set('names', 'A name that another entry has too', false),
    linksToListed: set('description-links', 'A description that links to a listed project', false),
    mentioned: set('description-links', 'A description that links to a listed project', false),
  },
  format: {
    wrongBullet: ({ text }) => [['bullet', 'Another bullet', [String(text).trim()]]],
    indented: set('nested', 'An entry nested under another', true),
    wrongSeparator: ({ text }, entry) => [['separator', 'Another separator', listed(text)], notes(entry)],
    noTag: TAGS,
    hasTags: TAGS,
    noLinkFirst: (_data, { markdown }) => [
      ['before-name', 'Something before the name', kindsOfLead(markdown.lead)],
    ],
    emoji: set('emoji', 'An emoji beside the name', true),
    bold: BOLD,
    notBold: BOLD,
    linkAfterName: ({ host }) => [['name-links', 'A link behind the name', listed(host)]],
    noDescription: set('description', 'No description', 'optional'),
    longDescription: fromData('max-description-length', 'A long description', 'length'),
    longLine: fromData('max-length', 'A long line', 'length'),
    noCapital: set('capital', 'A description that starts in lower case', false),
    noFinalMark: (_data, entry) => [PUNCTUATION, notes(entry)],
    finalMark: (_data, { description }) => [
      PUNCTUATION,
      ['abbreviations', 'A final abbreviation', listed(abbreviationAtEnd(description, NAME_ABBREVIATIONS))],
    ],
    linkInDescription: set('description-links', 'A link in the description', true),
    secondEntry: set('dash-after-link', 'A dash behind a link in the description', true),
    trailingBrackets: set('trailing-brackets', 'Links in brackets behind the description', true),
    trailingTag: set('trailing-tags', 'A tag behind the description', true),
    trailingLink: ({ label }) => [['trailing-links', 'Another link behind the description', listed(label)]],
    image: ({ url }) => [['badges', 'A badge', listed(hostIn(url))]],
  },
  links: {
    tracking: ({ parameter }) => [
      ['allow-parameters', 'A parameter that looks like tracking', listed(parameter)],
    ],
  },
  standing: {
    fewStars: fromData('min-stars', 'Too few stars', 'stars'),
    young: fromData('min-age-days', 'A young project', 'days'),
    otherLicense: ({ license }) => [['license', 'Another licence', listed(license)]],
    noLicense: set('license', 'No recognised licence', false),
    unnamedLicense: set('license', 'No recognised licence', false),
    noTag: set('version-tag', 'No version tag', false),
    fork: set('no-fork', 'A fork', false),
  },
  wording: { repeatsName: set('may-repeat-name', 'A description that starts with the name', true) },
}
