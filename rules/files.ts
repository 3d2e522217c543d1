import * as z from 'zod'
import { fail, pass, unknown } from './model/answer.js'
import { subjectOf, type Change } from './model/change.js'
import { defineMessages, type Evidence } from './model/evidence.js'
import { NO_CHANGE, NOT_READ, underAnyPolicy } from './model/hold-cause.js'
import { defineMeanings } from './model/meaning.js'
import { allOf, count, quote } from './model/phrases.js'
import { defineRule } from './model/rule.js'
import type { ChangedFile } from './model/submission.js'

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
  listAlone: ({ paths }: { paths: string[] }) =>
    `only ${allOf(paths)} ${paths.length > 1 ? 'are' : 'is'} modified`,
})

/** What is merged into a generated file is lost when the file is next written. */
function generatedAmong(changes: readonly Change[]): Evidence[] {
  const entries = changes.flatMap((change) => [change, ...change.translations]).map(subjectOf)
  return [...new Map(entries.map(({ file, placement }) => [file, placement]))].flatMap(
    ([path, { generatedNotice: notice }]) => (notice === undefined ? [] : say.generated({ path, notice })),
  )
}

export const files = defineRule({
  id: 'files',
  enabled: 'always',
  options: z.strictObject({}),
  requires: () => 'the list alone is modified, and its files keep their name, mode and type',
  submission({ files, listPaths, changes }) {
    if (!files) return unknown(say.unlisted(), { lasting: true })
    if (files.length === 0) return fail('rework', say.nothing())
    const paths = files.map((file) => file.path)
    const others = paths.filter((path) => !listPaths.includes(path))
    const shown = others.slice(0, MOST_PATHS_SHOWN)
    const faults = [
      ...(others.length > 0 ? [say.otherFiles({ paths: shown, more: others.length - shown.length })] : []),
      ...files
        .filter((file) => file.status !== 'modified' && !others.includes(file.path))
        .map((file) => say.notModified(file)),
      ...generatedAmong(changes),
    ]
    return faults.length > 0 ? faults.map((fault) => fail('human', fault)) : pass(say.listAlone({ paths }))
  },
  meanings: defineMeanings(say, {
    otherFiles: { cause: underAnyPolicy('Files that are no part of the list') },
    notModified: { cause: underAnyPolicy('A file of the list that is added, removed or renamed') },
    generated: { cause: underAnyPolicy('A generated file') },
    nothing: { cause: NO_CHANGE },
    unlisted: { cause: NOT_READ },
  }),
})
