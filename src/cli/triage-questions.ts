// The sitting in which a maintainer answers the open questions of a pass.
import { oneOf } from '../../rules/model/phrases.js'
import type { PromptChoice } from '../jobs/triage/advice.js'
import type { Ask, TriageQuestion } from '../jobs/triage/questions.js'
import { recommendationText } from '../jobs/triage/maintainer-actions.js'
import { ask, say } from './ask.js'

const LONGEST_NOTE = 2000
const IS_APPROVAL = '`merge` is your approval: the next merge run lands this commit.'

/** Gives `undefined` when the input ends. */
async function choose({ choices, recommended }: TriageQuestion): Promise<PromptChoice | undefined> {
  const offered = oneOf(choices.map((choice) => `[${choice.charAt(0)}]${choice.slice(1)}`))
  for (;;) {
    const typed = (await ask(`  ${offered}? (Enter: ${recommended.choice})`))?.toLowerCase()
    if (typed === undefined) return undefined
    const choice = typed === '' ? recommended.choice : choices.find((word) => word.startsWith(typed))
    if (choice) return choice
  }
}

/** A change cannot be asked for without saying which. */
async function noteFor(choice: PromptChoice): Promise<string | undefined> {
  if (choice === 'close') return ask('  Why? The author will read it. (Enter: no reason)')
  if (choice !== 'rework') return ''
  const note = await ask('  What should the author change?')
  return note === '' ? noteFor(choice) : note
}

/** Once the input ends, the remaining questions stay open. */
export function askOnTerminal({ keepsAnswers }: { keepsAnswers: boolean }): Ask {
  let state: 'unbegun' | 'sitting' | 'ended' = 'unbegun'
  return async (question) => {
    if (state === 'ended') return undefined
    if (state === 'unbegun') {
      say('These are your call. An answer sets the recommendation: triage itself merges and closes nothing.')
      if (!keepsAnswers)
        say('Without --post, your answers reach the documents, and the next pass asks again.')
    }
    const { number, title, url, openQuestions, couldLand } = question
    const lines = [
      url,
      ...openQuestions.map((open) => `- ${open}`),
      recommendationText(question),
      ...(couldLand && keepsAnswers ? [IS_APPROVAL] : []),
    ]
    for (const line of ['', `#${number} ${title}`, ...lines.map((text) => `  ${text}`)]) say(line)
    const choice = await choose(question)
    const note = choice && (await noteFor(choice))
    state = note === undefined ? 'ended' : 'sitting'
    if (!choice || choice === 'later' || note === undefined) return undefined
    return { verdict: choice, note: note.slice(0, LONGEST_NOTE) }
  }
}
