import * as z from 'zod'
import { fail, pass, unknown } from './model/answer.js'
import { defineMessages } from './model/evidence.js'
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
  listAlone: ({ paths }: { paths: string[] }) =>
    `only ${allOf(paths)} ${paths.length > 1 ? 'are' : 'is'} modified`,
})

export const files = defineRule({
  id: 'files',
  enabled: 'always',
  options: z.strictObject({}),
  requires: () => 'the list alone is modified, and its files keep their name, mode and type',
  submission({ files, listPaths }) {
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
    ]
    return faults.length > 0 ? faults.map((fault) => fail('human', fault)) : pass(say.listAlone({ paths }))
  },
})
