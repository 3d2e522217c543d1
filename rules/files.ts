import * as z from 'zod'
import { fail, pass, unknown } from './model/answer.js'
import { allOf, count, quote } from './model/phrases.js'
import { defineRule } from './model/rule.js'

const MOST_PATHS_SHOWN = 3

export const files = defineRule({
  id: 'files',
  enabled: 'always',
  options: z.strictObject({}),
  requires: () => 'the list file alone is modified, and keeps its name, mode and type',
  check({ submission: { files, listPath } }) {
    if (!files) return unknown('the changed files could not be listed', { lasting: true })
    const others = files.filter((file) => file.path !== listPath).map((file) => quote(file.path))
    if (others.length > 0) {
      const rest = others.length - MOST_PATHS_SHOWN
      const shown = [...others.slice(0, MOST_PATHS_SHOWN), ...(rest > 0 ? [count(rest, 'more file')] : [])]
      return fail('human', `the change touches ${allOf(shown)}`)
    }
    const [list] = files
    if (!list) return fail('rework', 'no file is changed')
    if (list.status === 'retyped') return fail('human', `${listPath} changes its mode or type`)
    if (list.status !== 'modified') return fail('human', `${listPath} is ${list.status}`)
    return pass(`only ${listPath} is modified`)
  },
})
