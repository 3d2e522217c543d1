// What stands between a compliant entry and its merge: the state of the pull request.
import { fail, OFF, pass, skipped, unknown, type Answer } from '../../rules/model/answer.js'
import { defineMessages } from '../../rules/model/evidence.js'
import { allOf, count, quote } from '../../rules/model/phrases.js'
import { rowOf, type LedgerRow } from '../../rules/model/row.js'
import type { Check } from '../github/checks.js'
import type { Snapshot } from '../github/snapshots.js'
import type { MergeSettings } from '../policy/merge-settings.js'
import { judgeCi } from './ci.js'
import type { Knowledge } from './knowledge.js'

export interface GateInput extends Snapshot {
  settings: MergeSettings
  /** The head's checks, without the action's own job. */
  checks: readonly Check[]
  known: Knowledge
  now: Date
}

const HOUR_MS = 3_600_000
/** GitHub lists the issues that a description closes, but not the pull requests. */
const CLOSING =
  /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?\s+(?:(?:[\w.-]+\/[\w.-]+)?#|gh-|https?:\/\/[^\s/]+\/[^\s/]+\/[^\s/]+\/(?:issues|pull)\/)\d+/gi

const say = defineMessages({
  conflicts: () => 'the branch conflicts with its base',
  botWillRebase: () => 'the branch conflicts, and its bot will rebase it',
})

const GATES = {
  state: {
    required: 'an open pull request that is no draft',
    check({ pull }) {
      if (pull.state !== 'open') return fail('human', `the pull request is ${pull.state}`)
      return pull.isDraft ? fail('pending', 'the pull request is a draft') : pass('open')
    },
  },
  base: {
    required: 'a pull request to the default branch, in no stack',
    check({ pull, home }) {
      if (pull.baseBranch !== home.branch) return fail('human', `it targets ${quote(pull.baseBranch)}`)
      return pull.isStacked
        ? fail('human', 'it is part of a stack')
        : pass(`it targets ${quote(home.branch)}`)
    },
  },
  conflict: {
    required: 'a merge without conflicts',
    check({ pull, known }) {
      if (pull.state !== 'open') return skipped('the pull request is not open')
      if (known.conflict || pull.mergeable === 'no')
        return known.isBot ? fail('pending', say.botWillRebase()) : fail('blocked', say.conflicts())
      if (known.found?.conflict) return known.found.conflict
      return pull.mergeable === 'yes'
        ? pass('no conflict')
        : unknown('GitHub has not yet worked out if it merges')
    },
  },
  ci: {
    required: 'every check has passed, and the required ones have run',
    check: ({ checks, settings, known }) => judgeCi(checks, settings, known),
  },
  labels: {
    required: 'none of the hold labels',
    check({ pull, settings }) {
      const holding = settings['hold-labels'].map((label) => label.toLowerCase())
      const label = pull.labels.find((name) => holding.includes(name.toLowerCase()))
      return label ? fail('human', `it has the label ${quote(label)}`) : pass('no hold label')
    },
  },
  reviews: {
    required: 'no standing request for changes by someone with write access',
    check: ({ pull: { changesRequestedBy } }) =>
      changesRequestedBy.length > 0
        ? fail('human', `${allOf(changesRequestedBy)} asked for changes`)
        : pass('nobody asks for changes'),
  },
  closing: {
    required: 'a description that closes no issue',
    check({ pull, home }) {
      const [issue] = pull.closesIssues
      if (issue !== undefined) return fail('human', `a merge would close issue ${issue}`)
      // Only the template's own example is let through: what looks like a comment may not be one.
      const examples = new Set(home.templates.flatMap((template) => template.match(CLOSING) ?? []))
      const words = pull.body.match(CLOSING)?.find((found) => !examples.has(found))
      return words ? fail('human', `the description says ${quote(words)}`) : pass('it closes nothing')
    },
  },
  age: {
    required: 'the pull request has been open for `min-open-hours`',
    check({ pull, settings: { 'min-open-hours': least }, now }) {
      if (least === 0) return OFF
      const hours = Math.max(0, now.getTime() - pull.createdAt.getTime()) / HOUR_MS
      const saw = `open for ${count(Math.floor(hours), 'hour')} of ${least}`
      return hours < least ? fail('pending', saw) : pass(saw)
    },
  },
} satisfies Record<string, { required: string; check(input: GateInput): Answer }>

export type GateId = keyof typeof GATES

export const runGates = (input: GateInput): LedgerRow[] =>
  Object.entries(GATES).map(([id, gate]) =>
    rowOf({ kind: 'gate', id, required: gate.required }, gate.check(input), input.known.waive),
  )
