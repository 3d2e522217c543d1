// The texts of a list -> what the rules are to judge.
import type { List } from '../../rules/model/list.js'
import type { ChangedFile, Submission, Unexplained } from '../../rules/model/submission.js'
import { listIn, type FormattedFile } from './documents.js'
import { readFileChange } from './file-change.js'
import { changesOf } from './pairing.js'
import { translatedAlready, withTranslations } from './translations.js'

export interface FileTexts extends FormattedFile {
  isTranslation: boolean
  /** On the default branch today. */
  tip: string
  /** Where the branch changes the file: as it found it, and as it leaves it. */
  branch?: { base: string; head: string }
}

export interface ListTexts {
  listPaths: readonly string[]
  files: ChangedFile[] | undefined
  /** Those that the branch changes, and if there are any, the rest of the list. */
  texts: FileTexts[]
  /** What kept a text from being had. */
  unread: Unexplained[]
}

/** Parsed only once a rule asks. */
function joined(parts: () => List[]): List {
  let known: Omit<List, 'headings'> | undefined
  let headings: List['headings'] | undefined
  const join = (lists: List[]) => ({
    entries: lists.flatMap((list) => list.entries),
    mentions: lists.flatMap((list) => list.mentions),
  })
  return {
    get entries() {
      return (known ??= join(parts())).entries
    },
    get headings() {
      return (headings ??= parts().flatMap((list) => list.headings))
    },
    get mentions() {
      return (known ??= join(parts())).mentions
    },
  }
}

export function submissionOf({ listPaths, files, texts, unread }: ListTexts): Submission {
  const read = texts.map((file) => ({
    ...file,
    change: file.branch && readFileChange(file, { ...file.branch, tip: file.tip }),
  }))
  const originals = read.filter((file) => !file.isTranslation)
  const changesIn = (some: typeof read) =>
    changesOf(
      some.flatMap(({ change }) => change?.removed ?? []),
      some.flatMap(({ change }) => change?.added ?? []),
    )
  const onTip = (file: (typeof read)[number]) => file.change?.listed ?? listIn(file, file.tip)
  const translations = read
    .filter((file) => file.isTranslation)
    .map((file) => ({ file, changes: changesIn([file]) }))
  return {
    listPaths,
    files,
    list: joined(() => originals.map(onTip)),
    changes: withTranslations(
      changesIn(originals),
      translations.map(({ changes }) => changes),
    ),
    unexplained: [
      ...unread,
      ...read.flatMap(({ change }) => change?.unexplained ?? []),
      ...translations.flatMap(({ file, changes }) => translatedAlready(changes, () => onTip(file))),
    ],
    conflict: read.some(({ change }) => change?.conflict),
  }
}
