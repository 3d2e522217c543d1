// A fault that the old line had too does not hold a link fix, so the data names the very thing that is at fault.
import { defineMessages, type Evidence } from '../model/evidence.js'
import { count, oneOf, quote, twoReadingsAt } from '../model/phrases.js'

export type Faults = Generator<Evidence>

interface Url {
  url: string
}
interface Text {
  text: string
}
interface Label {
  label: string
}
interface Allowed {
  allowed: string[]
}
interface Length {
  length: number
  limit: number
}
interface Width {
  found: number
  wanted: number
}
interface Invisibles {
  characters: string[]
  times: number
}

const anyOf = (texts: readonly string[]) => oneOf(texts.map(quote))

export const sayOfFormat = defineMessages({
  fits: ({ text }: Text) => quote(text),

  notItem: () => 'the line is a table row, not a list item',
  wrongBullet: ({ allowed }: Text & Allowed) =>
    `the line does not start with ${anyOf(allowed.map((bullet) => `${bullet} `))}`,
  indented: () => 'the line is indented',
  wrongSeparator: ({ text, allowed }: Text & Allowed) =>
    `the separator is ${quote(text)}, not ${anyOf(allowed)}`,
  noTag: () => 'the entry has no tag',
  hasTags: (_data: { tags: string[] }) => 'the entry has tags',

  notRow: () => 'the line is not a table row',
  wrongCellCount: ({ found, wanted }: Width & Text) => `the row has ${count(found, 'cell')}, not ${wanted}`,
  narrowTable: ({ found, wanted }: Width) => `the table there has ${count(found, 'column')}, not ${wanted}`,
  wrongValue: ({ column, text, allowed }: { column: string } & Text & Allowed) =>
    `${column} is ${quote(text)}, not ${anyOf(allowed)}`,
  nameInOtherColumn: () => 'the first link is not in the name column',
  textAfterName: (_data: Text) => 'text follows the name in its cell',

  noLinkFirst: (_data: Text) => 'the entry does not start with a link of the form [Name](url)',
  noName: () => 'the entry has no name',
  emoji: () => 'an emoji stands beside the name',
  bold: () => 'the name is bold',
  notBold: () => 'the name is not bold',
  linkAfterName: ({ label }: Label & { host: string | undefined }) =>
    `the link ${quote(label)} follows the name`,

  noDescription: () => 'the entry has no description',
  longDescription: ({ length, limit }: Length) =>
    `the entry’s description has ${length} characters, over the limit of ${limit}`,
  noCapital: () => 'the entry’s description does not start with a capital letter',
  noFinalMark: ({ allowed }: Allowed) => `the entry’s description does not end in ${anyOf(allowed)}`,
  finalMark: ({ text }: Text) => `the entry’s description ends in ${quote(text)}`,
  imageInDescription: (_data: { urls: string[] }) => 'the entry’s description holds an image',
  linkInDescription: ({ label }: Label) => `the entry’s description holds the link ${quote(label)}`,
  secondEntry: ({ label }: Label) => `a second entry, ${quote(label)}, follows on the line`,
  earlyGitHubLink: () => 'the GitHub link belongs after the end of the entry’s description',

  noSpaceAfterDescription: () => 'no space follows the entry’s description',
  trailingBrackets: () => 'the links behind the entry’s description stand in brackets',
  trailingTag: (_data: Text) => 'a tag follows the entry’s description',
  trailingLink: ({ label }: Label) => `the link ${quote(label)} may not follow the entry’s description`,
  repeatedLink: ({ label }: Label) => `the link ${quote(label)} appears twice`,
  looseGitHubLink: ({ url }: Url) => `the GitHub link is ${quote(url)}, not https://github.com/owner/repo`,
  image: ({ url }: Url) => `the line holds the image ${quote(url)}`,

  twoReadings: ({ text }: Text) => `the line ${twoReadingsAt(text)}`,
  longLine: ({ length, limit }: Length) => `the line has ${length} characters, over the limit of ${limit}`,
  invisible: ({ characters }: Invisibles) =>
    `the line holds the invisible or direction-changing character ${characters[0] ?? ''}`,
  stackedMarks: (_data: Text) => 'a letter stands under so many accents that they spill over other lines',
  typesetting: (_data: Text) => 'the line holds a formula or a footnote',
  html: ({ text }: Text) => `the line holds HTML: ${quote(text)}`,
  notHttps: ({ url }: Url) => `${quote(url)} is not an https:// address`,
  userInUrl: ({ url }: Url) => `${quote(url)} hides its host behind a user name`,
  spaceInUrl: ({ url }: Url) => `${quote(url)} holds a space or a backslash`,
  hoverText: ({ text }: Text) => `the line holds the hover text ${quote(text)}`,
  misleadingLabel: ({ label, url }: Label & Url) =>
    `the link that shows ${quote(label)} leads to ${quote(url)}`,
  emptyLink: ({ url }: Url) => `the link to ${quote(url)} has no text`,
  imageInLink: (_data: Url) => 'a link holds an image',
})
