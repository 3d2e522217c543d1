// The texts of a list -> what the rules are to judge.
import type { List } from '../../rules/model/list.js'
import type { ChangedFile, Submission, Unexplained } from '../../rules/model/submission.js'
import { readFileChange } from './file-change.js'
import { documentOf } from './markdown/document.js'
import { changesOf } from './pairing.js'
import { withTranslations } from './translations.js'

export interface FileTexts {
  path: string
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
    change: file.branch && readFileChange(file.path, { ...file.branch, tip: file.tip }),
  }))
  const originals = read.filter((file) => !file.isTranslation)
  const changesIn = (some: typeof read) =>
    changesOf(
      some.flatMap(({ change }) => change?.removed ?? []),
      some.flatMap(({ change }) => change?.added ?? []),
    )
  const translated = read.filter((file) => file.isTranslation).map((file) => changesIn([file]))
  return {
    listPaths,
    files,
    list: joined(() => originals.map(({ path, tip, change }) => change?.listed ?? documentOf(path, tip))),
    changes: withTranslations(changesIn(originals), translated),
    unexplained: [...unread, ...read.flatMap(({ change }) => change?.unexplained ?? [])],
    conflict: read.some(({ change }) => change?.conflict),
  }
}
