import * as z from 'zod'
import { fail, pass, skipped, type Answer } from './model/answer.js'
import { count, quote } from './model/phrases.js'
import { defineRule } from './model/rule.js'
import type { ListChange } from './model/submission.js'

const MOST_BLANK_LINES = 10

function judgeInsertion(change: Extract<ListChange, { kind: 'insertion' }>): Answer {
  const { addition, entries, blankLines } = change
  const [stray] = change.strays
  if (change.landed) return fail('close', 'the default branch holds this change already')
  if (entries.length > 1) return fail('rework', `${entries.length} entries are added`)
  if (stray) {
    const authorCanFix = addition !== undefined && !addition.placement.headingIsNew
    return fail(authorCanFix ? 'rework' : 'human', `line ${stray.number} is no entry: ${quote(stray.text)}`)
  }
  if (!addition) return fail('human', 'only blank lines are added')
  const { line, form } = addition.placement
  if (form === 'text' || form === 'hidden') return fail('rework', `line ${line} does not render as an entry`)
  if (!change.isolated) {
    const hint = blankLines > 0 ? '; remove the added blank lines' : ''
    return fail('rework', `the entry on line ${line} changes how the lines around it render${hint}`)
  }
  if (blankLines > MOST_BLANK_LINES) return fail('rework', `${count(blankLines, 'blank line')} are added`)
  return pass(`${quote(addition.entry.name)} is added on line ${line}`)
}

export const singleEntry = defineRule({
  id: 'single-entry',
  enabled: 'always',
  options: z.strictObject({}),
  requires: () => 'one entry is added, and nothing is removed, edited or moved',
  check({ submission: { change, files, listPath } }) {
    switch (change.kind) {
      case 'none':
        return files?.some((file) => file.path !== listPath)
          ? skipped('the list is not changed')
          : fail('human', 'the text of the list is not changed')
      case 'unreadable':
        return fail('human', change.reason)
      case 'edit': {
        const { number, text } = change.firstChanged
        return fail('human', `line ${number} is removed, edited or moved: ${quote(text)}`)
      }
      case 'insertion':
        return judgeInsertion(change)
    }
  },
})
