import * as z from 'zod'
import { advise } from './model/advice.js'
import { DEFAULT_ALLOWANCE } from './model/allowance.js'
import { fail, pass, skipped, type Answer } from './model/answer.js'
import { subjectOf, type Change, type PlacedEntry } from './model/change.js'
import { defineMessages } from './model/evidence.js'
import { NO_CHANGE, underAnyPolicy } from './model/hold-cause.js'
import { defineMeanings } from './model/meaning.js'
import { allOf, count, quote } from './model/phrases.js'
import { defineRule } from './model/rule.js'
import { excessMeanings, excessOf } from './single-entry/excess.js'
import { answerForUnexplained, unexplainedMeanings } from './single-entry/unexplained.js'

interface Named {
  name: string
  line: number
}

const say = defineMessages({
  listUntouched: () => 'the list is not changed',
  textUnchanged: () => 'the text of the list is not changed',
  added: ({ name, line }: Named) => `${quote(name)} is added on line ${line}`,
  removed: ({ name, line }: Named) => `${quote(name)} is removed from line ${line}`,
  relinked: ({ name, line }: Named) => `${quote(name)} is relinked on line ${line}`,
  edited: ({ name, line }: Named & { text: string }) => `${quote(name)} is edited on line ${line}`,
  moved: ({ name, from, to }: { name: string; from: string; to: string }) =>
    `${quote(name)} is moved ${from === to ? `within ${quote(to)}` : `from ${quote(from)} to ${quote(to)}`}`,
  translationAlone: ({ name, file }: { name: string; file: string }) =>
    `${quote(name)} changes in the translation ${file}, and not with the same links in the list`,
  unvouched: ({ name }: { name: string }) => `no rule could vouch for the change to ${quote(name)}`,
})

const named = ({ entry, placement }: PlacedEntry): Named => ({ name: entry.name, line: placement.line })
const sectionOf = ({ placement }: PlacedEntry) => placement.headings.at(-1) ?? ''

function describe(change: Change): Answer {
  const subject = subjectOf(change)
  const { name, source } = subject.entry
  if (change.isTranslationAlone) return fail('human', say.translationAlone({ name, file: subject.file }))
  switch (change.kind) {
    case 'add':
      return pass(say.added(named(subject)))
    case 'remove':
      return pass(say.removed(named(subject)))
    case 'relink':
      return pass(say.relinked(named(subject)))
    case 'edit':
      return fail('human', say.edited({ ...named(subject), text: source }))
    case 'move':
      return fail('human', say.moved({ name, from: sectionOf(change.before), to: sectionOf(subject) }))
  }
}

export const singleEntry = defineRule({
  id: 'single-entry',
  enabled: 'always',
  options: z.strictObject({}),
  requires(_options, { additions, 'link-fixes': linkFixes, removals } = DEFAULT_ALLOWANCE) {
    if (additions === 1 && linkFixes + removals === 0)
      return 'one entry is added, and nothing is removed, edited or moved'
    const limits = [
      count(additions, 'addition'),
      count(linkFixes, 'link fix', 'link fixes'),
      count(removals, 'removal'),
    ]
    return `at most ${allOf(limits)}, and nothing is edited or moved`
  },
  submission({ changes, unexplained, files, listPaths }, { allowance }) {
    if (changes.length + unexplained.length === 0) {
      const touchesOthers = files?.some((file) => !listPaths.includes(file.path))
      return touchesOthers ? skipped(say.listUntouched()) : fail('human', say.textUnchanged())
    }
    return [
      ...excessOf(changes, allowance),
      ...unexplained.map((each) => answerForUnexplained(each, listPaths.length > 1)),
    ]
  },
  on: { add: describe, remove: describe, relink: describe, edit: describe, move: describe },
  vouchesFor: 'add',
  ifUnvouched: (change) => fail('human', say.unvouched({ name: subjectOf(change).entry.name })),
  namesEntries: true,
  meanings: {
    ...excessMeanings,
    ...unexplainedMeanings,
    ...defineMeanings(say, {
      edited: {
        approvable: true,
        advice: advise.later('compare the two wordings'),
        cause: underAnyPolicy('An edit of an entry'),
      },
      moved: { approvable: true, cause: underAnyPolicy('A move of an entry') },
      translationAlone: { cause: underAnyPolicy('A change to a translation alone') },
      textUnchanged: { cause: NO_CHANGE },
      unvouched: { cause: underAnyPolicy('A link fix or a removal that was not checked, as offline') },
    }),
  },
  otherwise: {
    advice: advise.later('read the diff first'),
    cause: { title: 'White space, or a line that changes how the list renders' },
  },
})
