import * as z from 'zod'
import { isRefusedByWindows } from './files/portable-path.js'
import { fail, pass, unknown, type Answer } from './model/answer.js'
import type { Change } from './model/change.js'
import { defineMessages, type Evidence } from './model/evidence.js'
import { NO_CHANGE, NOT_READ, underAnyPolicy } from './model/hold-cause.js'
import { defineMeanings } from './model/meaning.js'
import { allOf, count, oneOf, quote } from './model/phrases.js'
import { invisiblesIn } from './model/visible-text.js'
import { defineRule } from './model/rule.js'
import type { ChangedFile, Submission } from './model/submission.js'

const MOST_PATHS_SHOWN = 3

const say = defineMessages({
  unlisted: () => 'the changed files could not be listed',
  nothing: () => 'no file is changed',
  otherFiles: ({ paths, more }: { paths: string[]; more: number }) =>
    `the change touches ${allOf([...paths.map(quote), ...(more > 0 ? [count(more, 'more file')] : [])])}`,
  notModified: ({ path, status }: Pick<ChangedFile, 'path' | 'status'>) =>
    status === 'retyped' ? `${path} changes its mode or type` : `${path} is ${status}`,
  generated: ({ path, notice }: { path: string; notice: string }) =>
    `${path} says that it is generated (${quote(notice)}), so the change belongs in its source`,
  madeFromList: ({ path, sources }: { path: string; sources: string[] }) =>
    `${quote(path)} is made from the list by a program; leave it as it is, and edit ${oneOf(sources)}`,
  companion: ({ path }: { path: string }) => `nothing checks ${quote(path)}, which comes with the entry`,
  unportable: ({ path }: { path: string }) =>
    `the path ${quote(path)} has a name or a character that some systems refuse or hide; rename the file`,
  caseClash: ({ path, other }: { path: string; other: string }) =>
    `${quote(path)} differs from ${quote(other)} only in letter case, and some systems cannot hold both; rename the file`,
  listAlone: ({ paths }: { paths: string[] }) =>
    `only ${allOf(paths)} ${paths.length > 1 ? 'are' : 'is'} modified`,
})

/** What is merged into a generated file is lost when the file is next written. */
function generatedAmong(changes: readonly Change[]): Evidence[] {
  const entries = changes
    .flatMap((change) => [change, ...change.translations])
    .flatMap(({ before, after }) => [before ?? [], after ?? []].flat())
  const notices = new Map<string, string>()
  for (const { file, placement } of entries) {
    const notice = notices.get(file) ?? placement.generatedNotice
    if (notice !== undefined) notices.set(file, notice)
  }
  return [...notices].map(([path, notice]) => say.generated({ path, notice }))
}

function faultInNewPath({ path, status, clashesWith: other }: ChangedFile): Evidence[] {
  if (status !== 'added') return []
  if (isRefusedByWindows(path) || invisiblesIn(path).length > 0) return [say.unportable({ path })]
  return other === undefined ? [] : [say.caseClash({ path, other })]
}

function faultsAmong(
  files: readonly ChangedFile[],
  { listPaths, changes, unexplained }: Submission,
): Answer[] {
  const sides = changes
    .flatMap((change) => [change, ...change.translations])
    .flatMap((it) => [it.before, it.after])
  const read = new Set([...sides, ...unexplained].map((found) => found?.file))
  const comesOrGoes = ({ path, status, role }: ChangedFile) =>
    role === 'part' && status !== 'retyped' && read.has(path)
  const bringsEntry = changes.some(({ kind }) => kind === 'add')

  const own = files.filter(({ path }) => listPaths.includes(path))
  const companions = files.filter(({ role }) => role === 'companion' && bringsEntry)
  const others = files.filter(
    (file) => !own.includes(file) && !companions.includes(file) && !file.generatedFrom,
  )
  const paths = others.slice(0, MOST_PATHS_SHOWN).map(({ path }) => path)
  const forAuthor = [
    ...files
      .flatMap(({ path, generatedFrom }) =>
        generatedFrom ? say.madeFromList({ path, sources: [...generatedFrom] }) : [],
      )
      .slice(0, MOST_PATHS_SHOWN),
    ...[...own, ...companions].flatMap(faultInNewPath),
  ]
  const forPerson = [
    ...(others.length > 0 ? [say.otherFiles({ paths, more: others.length - paths.length })] : []),
    ...own
      .filter((file) => file.status !== 'modified' && !comesOrGoes(file))
      .map(({ path, status }) => say.notModified({ path, status })),
    ...generatedAmong(changes),
    ...companions.map(({ path }) => say.companion({ path })),
  ]
  return [
    ...forAuthor.map((fault) => fail('rework', fault)),
    ...forPerson.map((fault) => fail('human', fault)),
  ]
}

export const files = defineRule({
  id: 'files',
  enabled: 'always',
  options: z.strictObject({}),
  requires: () => 'the list alone is modified, and its files keep their name, mode and type',
  submission(submission) {
    const { files } = submission
    if (!files) return unknown(say.unlisted(), { lasting: true })
    if (files.length === 0) return fail('rework', say.nothing())
    const faults = faultsAmong(files, submission)
    return faults.length > 0 ? faults : pass(say.listAlone({ paths: files.map(({ path }) => path) }))
  },
  meanings: defineMeanings(say, {
    otherFiles: { cause: underAnyPolicy('Files that are no part of the list') },
    notModified: { cause: underAnyPolicy('A file of the list that is added, removed or renamed') },
    generated: { cause: underAnyPolicy('A generated file') },
    madeFromList: { remedy: '', cause: underAnyPolicy('A generated file') },
    companion: { approvable: true, cause: underAnyPolicy('A companion, such as a logo') },
    unportable: { remedy: '' },
    caseClash: { remedy: '' },
    nothing: { cause: NO_CHANGE },
    unlisted: { cause: NOT_READ },
  }),
})
