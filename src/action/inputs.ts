// The step's inputs and the event -> what to do. `action.yml` describes each input.
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import * as core from '@actions/core'
import { context } from '@actions/github'
import * as z from 'zod'
import { oneOf, quote } from '../../rules/model/phrases.js'
import { sha } from '../io/github/shapes.js'
import { connectionTo, parseTarget } from '../io/github/target.js'
import { runningJob } from '../facts/own-job.js'
import type { SessionOptions } from '../facts/session.js'
import type { DecisionEvent } from '../approval/source.js'
import { forLog } from '../report/escape.js'
import { RunError } from '../run-error.js'
import { decisionEventOf, whyIdle } from './decision-event.js'

const MODE_NAMES = ['merge', 'triage', 'audit', 'review'] as const

export interface Inputs {
  mode: (typeof MODE_NAMES)[number]
  number: number | 'all'
  /** The commits that the event names, if it is about this pull request. */
  likely: { tip: string; head: string } | undefined
  event: DecisionEvent
  /** Why the event leaves nothing to do, if it does. */
  idle?: string | undefined
  dryRun: boolean
  failOnHold: boolean
  reportDir: string
  session: SessionOptions
}

const eventPull = z.object({ number: z.int(), head: z.object({ sha }).optional().catch(undefined) })

export function choice<const Word extends string>(name: string, words: readonly [Word, ...Word[]]): Word {
  const given = core.getInput(name)
  const word = given === '' ? words[0] : words.find((candidate) => candidate === given.toLowerCase())
  if (word) return word
  throw new RunError(
    `The input \`${name}\` is ${quote(given)}. Set it to ${oneOf(words.map((each) => `\`${each}\``))}.`,
  )
}

const flag = (name: string) => choice(name, ['false', 'true']) === 'true'

function readToken(): string {
  const token = core.getInput('github-token') || process.env.GITHUB_TOKEN?.trim()
  if (!token) throw new RunError('There is no token. Set the input `github-token`, or GITHUB_TOKEN.')
  core.setSecret(token)
  return token
}

/** An audit is about no pull request, whatever event started it. */
const WHOLE_LIST = { number: 'all', likely: undefined, event: {} } as const

function readTarget(repository: string): Pick<Inputs, 'number' | 'likely' | 'event' | 'idle'> {
  const named = core.getInput('pr-number') || process.env.PR_NUMBER?.trim()
  // The event's number means nothing in another repository.
  const isHome = repository.toLowerCase() === process.env.GITHUB_REPOSITORY?.toLowerCase()
  const pull = isHome ? eventPull.safeParse(context.payload.pull_request).data : undefined
  const target = named ? parseTarget(named, 'The input `pr-number`') : undefined
  if (target?.repository && target.repository.toLowerCase() !== repository.toLowerCase()) {
    throw new RunError(
      `The input \`pr-number\` names ${target.repository}, not ${repository}. Set \`repository\` to match.`,
    )
  }
  const event = isHome ? decisionEventOf(context.eventName, context.payload) : {}
  const commented = event.command?.isOnPull ? event.command.thread : undefined
  const isOfQueue = ['schedule', 'issues', 'issue_comment'].includes(context.eventName)
  const number = target?.number ?? pull?.number ?? commented ?? (isOfQueue ? 'all' : undefined)
  if (number === undefined) {
    throw new RunError(
      'This event names no pull request. Set the input `pr-number` to a number, or to `all`.',
    )
  }
  const tip = sha.safeParse(context.sha).data
  return {
    number,
    // A workflow that names its pull requests gets those, whichever issue was edited or commented on.
    event: target ? { labelling: event.labelling } : event,
    idle: target ? undefined : whyIdle(context.eventName, event),
    likely: number === pull?.number && pull.head && tip ? { tip, head: pull.head.sha } : undefined,
  }
}

export function readInputs(): Inputs {
  const repository = core.getInput('repository') || (process.env.GITHUB_REPOSITORY ?? '')
  const connection = connectionTo(repository, readToken())
  const mode = choice('mode', MODE_NAMES)
  return {
    mode,
    ...(mode === 'audit' ? WHOLE_LIST : readTarget(repository)),
    dryRun: flag('dry-run'),
    failOnHold: flag('fail-on-hold'),
    reportDir: core.getInput('report-dir') || join(process.env.RUNNER_TEMP || tmpdir(), 'listkeeper'),
    session: {
      connection: { ...connection, onWait: (notice) => core.info(forLog(notice)) },
      config: core.getInput('config') || undefined,
      cacheFile: core.getInput('cache-file') || undefined,
      job: runningJob(Number(core.getInput('check-run-id')) || undefined),
    },
  }
}
