// What stands between a compliant entry and its merge: the state of the pull request.
import { fail, OFF, pass, skipped, unknown, type Answers } from '../../rules/model/answer.js'
import { defineMessages } from '../../rules/model/evidence.js'
import { defineMeanings, type Meaningful } from '../../rules/model/meaning.js'
import { allOf, count, quote } from '../../rules/model/phrases.js'
import { rowOf, type LedgerRow } from '../../rules/model/row.js'
import { ciMeanings, judgeCi } from './ci.js'
import type { GateInput } from './gate-facts.js'
import { unfinishedMark } from './unfinished-title.js'

const HOUR_MS = 3_600_000
/** GitHub lists the issues that a description closes, but not the pull requests. */
const CLOSING =
  /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?\s+(?:(?:[\w.-]+\/[\w.-]+)?#|gh-|https?:\/\/[^\s/]+\/[^\s/]+\/[^\s/]+\/(?:issues|pull)\/)\d+/gi

const say = defineMessages({
  open: () => 'open',
  notOpen: ({ state }: { state: string }) => `the pull request is ${state}`,
  draft: () => 'the pull request is a draft',
  unfinished: ({ mark }: { mark: string }) => `its title says ${quote(mark)}`,
  targets: ({ branch }: { branch: string }) => `it targets ${quote(branch)}`,
  stacked: () => 'it is part of a stack',
  nothingToMerge: () => 'the pull request is not open',
  conflicts: () => 'the branch conflicts with its base',
  botWillRebase: () => 'the branch conflicts, and its bot will rebase it',
  conflictMended: () => 'the branch conflicts, and its change is made anew on the default branch',
  noConflict: () => 'no conflict',
  mergeabilityUnknown: () => 'GitHub has not yet worked out if it merges',
  holdLabel: ({ label }: { label: string }) => `it has the label ${quote(label)}`,
  noHoldLabel: () => 'no hold label',
  changesRequested: ({ by }: { by: string[] }) => `${allOf(by)} asked for changes`,
  noObjection: () => 'nobody asks for changes',
  closesIssue: ({ issue }: { issue: number }) => `a merge would close issue ${issue}`,
  closingWords: ({ words }: { words: string }) => `the pull request’s description says ${quote(words)}`,
  closesNothing: () => 'it closes nothing',
  openFor: ({ hours, least }: { hours: number; least: number }) =>
    `open for ${count(hours, 'hour')} of ${least}`,
  unchangedFor: ({ hours, least }: { hours: number; least: number }) =>
    `unchanged for ${count(hours, 'hour')} of ${least}`,
})

export const GATES = {
  state: {
    required: 'an open pull request that is no draft',
    check({ pull }) {
      if (pull.state !== 'open') return fail('human', say.notOpen({ state: pull.state }))
      if (pull.isDraft) return fail('pending', say.draft())
      const mark = unfinishedMark(pull.title)
      return mark ? fail('pending', say.unfinished({ mark })) : pass(say.open())
    },
  },
  base: {
    required: 'a pull request to the default branch, in no stack',
    check({ pull, home }) {
      const target = say.targets({ branch: pull.baseBranch })
      if (pull.baseBranch !== home.branch) return fail('human', target)
      return pull.isStacked ? fail('human', say.stacked()) : pass(target)
    },
  },
  conflict: {
    required: 'a merge without conflicts',
    check({ pull, known }) {
      if (pull.state !== 'open') return skipped(say.nothingToMerge())
      if (known.repair?.mended.includes('conflict')) return pass(say.conflictMended())
      if (known.conflict || pull.mergeable === 'no')
        return known.isBot ? fail('pending', say.botWillRebase()) : fail('blocked', say.conflicts())
      if (known.found?.conflict) return known.found.conflict
      return pull.mergeable === 'yes' ? pass(say.noConflict()) : unknown(say.mergeabilityUnknown())
    },
    meanings: defineMeanings(say, {
      conflicts: {
        remedy: (_data, { branch }) =>
          `Merge ${quote(branch)} into it or rebase it, resolve the conflict, and push again.`,
      },
    }),
    otherwise: { remedy: '' },
  },
  ci: {
    required: 'every check has passed, and the required ones have run',
    check: judgeCi,
    meanings: ciMeanings,
    otherwise: { remedy: '' },
  },
  labels: {
    required: 'none of the hold labels',
    check({ pull, settings }) {
      const holding = settings['hold-labels'].map((label) => label.toLowerCase())
      const label = pull.labels.find((name) => holding.includes(name.toLowerCase()))
      return label ? fail('human', say.holdLabel({ label })) : pass(say.noHoldLabel())
    },
  },
  reviews: {
    required: 'no standing request for changes by someone with write access',
    check: ({ objectors }) =>
      objectors.length > 0 ? fail('human', say.changesRequested({ by: objectors })) : pass(say.noObjection()),
  },
  closing: {
    required: 'a pull request description that closes no issue',
    check({ pull, home }) {
      const [issue] = pull.closesIssues
      if (issue !== undefined) return fail('human', say.closesIssue({ issue }))
      // Only the template's own example is let through: what looks like a comment may not be one.
      const examples = new Set(home.templates.flatMap((template) => template.match(CLOSING) ?? []))
      const words = pull.body.match(CLOSING)?.find((found) => !examples.has(found))
      return words ? fail('human', say.closingWords({ words })) : pass(say.closesNothing())
    },
  },
  age: {
    required: 'the pull request has been open, at this commit, for `min-open-hours`',
    check({ pull, settings: { 'min-open-hours': least }, now }) {
      if (least === 0) return OFF
      const hours = Math.max(0, now.getTime() - pull.headSince.getTime()) / HOUR_MS
      const waited = pull.headSince > pull.createdAt ? say.unchangedFor : say.openFor
      const saw = waited({ hours: Math.floor(hours), least })
      return hours < least ? fail('pending', saw) : pass(saw)
    },
  },
} satisfies Record<string, Meaningful & { required: string; check(input: GateInput): Answers }>

export type GateId = keyof typeof GATES

export const runGates = (input: GateInput): LedgerRow[] =>
  Object.entries(GATES).map(([id, gate]) => rowOf({ ...gate, kind: 'gate', id }, gate.check(input)))
