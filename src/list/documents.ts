// Reads the files of a list, each at most once for as long as it stays the same.
import { isDataFile } from '../../rules/model/data-mapping.js'
import { addressesIn } from '../../rules/model/identity.js'
import type { List } from '../../rules/model/list.js'
import type { Unreadable } from '../../rules/model/submission.js'
import { isUnreadable, type ListDocument, type ListFormat } from './format.js'
import { bareLines } from './lines.js'

export interface FormattedFile {
  path: string
  format: ListFormat
}

const lastRead = new Map<string, { format: ListFormat; text: string; read: ListDocument | Unreadable }>()

/** A pass over the queue holds every pull request against one tip, so the last reading of each file is kept. */
export function readDocument({ path, format }: FormattedFile, text: string): ListDocument | Unreadable {
  const known = lastRead.get(path)
  if (known?.format === format && known.text === text) return known.read
  const read = format.read(path, text)
  lastRead.set(path, { format, text, read })
  return read
}

/** A file that cannot be read still shows its addresses, so that it hides no duplicate. */
export function listIn(file: FormattedFile, text: string): List {
  const read = readDocument(file, text)
  if (!isUnreadable(read)) return read
  const mentions = bareLines(text).flatMap((line, at) =>
    addressesIn(line).map((url) => ({ url, file: file.path, line: at + 1, isOwn: false })),
  )
  return { entries: [], headings: [], mentions }
}

/** One file without entries says nothing against a mapping. That all of its files are so, does. */
export function misfitAmong(files: readonly (FormattedFile & { text: string })[]): string | undefined {
  const misfitIn = (file: (typeof files)[number]) => {
    const read = readDocument(file, file.text)
    return isUnreadable(read) ? undefined : read.misfit
  }
  const present = files.filter(({ path, text }) => text !== '' && isDataFile(path))
  for (const format of new Set(present.map((file) => file.format))) {
    const own = present.filter((file) => file.format === format)
    if (own.every(misfitIn)) return own.slice(0, 1).map(misfitIn)[0]
  }
  return undefined
}
