// The texts of a list -> what the rules are to judge.
import type { List } from '../../rules/model/list.js'
import type { ChangedFile, Submission, Unexplained } from '../../rules/model/submission.js'
import { RunError } from '../run-error.js'
import { listIn, misfitAmong, type FormattedFile } from './documents.js'
import { readFileChange } from './file-change.js'
import { changesOf } from './pairing.js'
import { translatedAlready, withTranslations } from './translations.js'

export interface FileTexts extends FormattedFile {
  isTranslation: boolean
  /** On the default branch today. A version of a file that is not there has the text `''`. */
  tip: string
  /** Where the branch changes the file: as it found it, and as it leaves it. */
  branch?: { base: string; head: string } | undefined
}

export interface ListTexts {
  listPaths: readonly string[]
  files: ChangedFile[] | undefined
  /** Those that the branch changes, and if there are any, the rest of the list. */
  texts: FileTexts[]
  /** What kept a text from being had. */
  unread: Unexplained[]
  /** The new files that come with an entry, such as its logo. */
  companions?: { path: string; oid: string }[]
}

/** The list with a branch that starts at the tip, and leaves these files with these texts. */
export function withHeads(list: ListTexts, heads: readonly { file: FileTexts; text: string }[]): ListTexts {
  const changed = heads
    .filter(({ file, text }) => text !== file.tip)
    .map(({ file, text }) => ({ ...file, branch: { base: file.tip, head: text } }))
  const others = list.texts.filter(({ path }) => !changed.some((file) => file.path === path))
  const statusOf = ({ base, head }: { base: string; head: string }) =>
    base === '' ? 'added' : head === '' ? 'removed' : 'modified'
  const rank = new Map(list.texts.map(({ path }, at) => [path, at]))
  return {
    ...list,
    listPaths: [...new Set([...list.listPaths, ...changed.map(({ path }) => path)])],
    files: [
      ...changed.map(({ path, branch }): ChangedFile => ({
        role: 'part',
        ...list.files?.find((file) => file.path === path),
        path,
        status: statusOf(branch),
      })),
      ...(list.files ?? []).filter(({ role }) => role === 'companion'),
    ],
    texts: [...changed, ...others.map((file) => ({ ...file, branch: undefined }))].sort(
      (a, b) => (rank.get(a.path) ?? 0) - (rank.get(b.path) ?? 0),
    ),
  }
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
  const misfit = misfitAmong(texts.map((file) => ({ ...file, text: file.tip })))
  if (misfit) throw new RunError(misfit)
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
