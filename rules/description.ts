import * as z from 'zod'
import { fail, pass, skipped } from './model/answer.js'
import { count } from './model/phrases.js'
import { defineRule } from './model/rule.js'
import { withoutComments } from './model/visible-text.js'

/** It renders as nothing, so `[//]: # (…)` serves as a comment. */
const LINK_DEFINITION = /^ *\[[^\]\n]+\]: *\S+(?: +[("'].*)?$/gm

/** What a reader sees, so that line endings, spacing and empty markup make no difference. */
function wordsOf(markdown: string): string[] {
  const text = withoutComments(markdown)
    .replace(LINK_DEFINITION, '')
    .replace(/<\/?[a-z][a-z\d]*(?:\s[^<>]*)?\/?>|&#?\w+;|\p{Default_Ignorable_Code_Point}/giu, ' ')
    .toLowerCase()
  return text.match(/[\p{L}\p{N}]+/gu) ?? []
}

export const description = defineRule({
  id: 'description',
  enabled: 'by default',
  options: z.strictObject({}),
  requires: () => 'a pull request description that says something of its own',
  submission({ pull }) {
    if (!pull) return skipped('there is no pull request description to read')
    const words = wordsOf(pull.body)
    if (words.length === 0) return fail('rework', 'the description is empty')
    if (pull.templates.some((template) => wordsOf(template).join(' ') === words.join(' '))) {
      return fail('rework', 'the description is the untouched template')
    }
    return pass(`a description of ${count(words.length, 'word')}`)
  },
})
