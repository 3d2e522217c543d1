// Why an amendment cannot be made, each with what to do instead.
import { defineMessages, type Evidence } from '../../../rules/model/evidence.js'
import { oneOf, quote } from '../../../rules/model/phrases.js'

const choice = (names: string[]) => oneOf(names.map(quote))

export const refuse = defineMessages({
  notOneEntry: () => 'only a pull request that adds one entry, and changes no other, can be amended',
  doesMore: () =>
    'the pull request does more than add its entry, and an amendment would leave the rest behind; approve it as it is, or ask its author',
  translated: () =>
    'its translations would stay behind, so the entry cannot be sent to another section or file',
  notOneLine: ({ field }: { field: string }) => `the ${field} must be one line of plain characters`,
  holdsHtml: ({ field }: { field: string }) =>
    `the ${field} may hold no HTML; set it in backticks, or leave it out`,
  holdsLink: ({ field }: { field: string }) =>
    `the ${field} may hold no link that the entry does not have already; leave it out`,
  unknownFile: ({ file, files }: { file: string; files: string[] }) =>
    `${quote(file)} is no file of the list; name one that is, such as ${choice(files)}`,
  unknownSection: ({ section, nearest }: { section: string; nearest: string[] }) =>
    `${quote(section)} is no section with entries${nearest.length > 0 ? ` (did you mean ${choice(nearest)}?)` : ''}`,
  sharedName: ({ section, names }: { section: string; names: string[] }) =>
    `several sections are called ${quote(section)}; write ${choice(names)}`,
  severalFiles: ({ section, files }: { section: string; files: string[] }) =>
    `${quote(section)} is in several files; add a line “file:” with ${choice(files)}`,
  noPlace: () => 'the entry has no certain place on the default branch; name its section',
  cannotMove: ({ file }: { file: string }) =>
    `the entry cannot be written there, in ${file}, so that it keeps its links and the rest stays as it is`,
  cannotWrite: ({ field }: { field: string }) =>
    `the ${field} cannot be written into the entry so that the rest stays as it is`,
})

export class AmendmentRefused extends Error {
  constructor(readonly evidence: Evidence) {
    super(evidence.saw)
  }
}
