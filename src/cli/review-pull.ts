// The work of `review`, apart from its flags so that the other commands do not load it.
import { randomUUID } from 'node:crypto'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { findPullBetween } from '../io/github/review-target.js'
import type { ReviewSettings } from '../policy/review-settings.js'
import { rowsAsLines } from '../report/log.js'
import type { ChangeReview } from '../code/review/review-change.js'
import { runReview } from '../code/review/review-pull.js'
import { findingsAsLines } from '../code/review/wording.js'
import { RunError } from '../run-error.js'
import { confirm, hasTerminal } from './ask.js'
import { print, recorded } from './command.js'
import { withSession, type ConnectOptions } from './connect.js'
import { readModelOptions, type ModelOptions } from './model-options.js'
import { askAboutSize, choosePull, tell } from './review-questions.js'

export interface ReviewCommandOptions extends ConnectOptions, ModelOptions {
  head?: string
  base?: string
  post?: boolean
  deep?: boolean
  path?: string[]
  allowLarge?: boolean
  reportDir?: string
}

function branchesOf(named: string | undefined, { head, base }: ReviewCommandOptions) {
  if (head === undefined && base === undefined) return undefined
  if (named !== undefined) throw new RunError('Name the pull request once: leave out --head and --base.')
  if (!head || !base) throw new RunError('--head and --base name a pull request together. Give both.')
  return { head, base, repository: undefined }
}

const overridesOf = ({ deep, path, allowLarge }: ReviewCommandOptions): Partial<ReviewSettings> => ({
  ...(deep && { deep }),
  ...(path && { paths: path }),
  ...(allowLarge && { 'allow-large': allowLarge }),
})

async function mayPost(
  { rows, findings }: ChangeReview,
  { post, json }: ReviewCommandOptions,
): Promise<boolean> {
  if (post || !hasTerminal()) return post ?? false
  // Nobody should agree to a review that went into a pipe unseen.
  if (json || !process.stdout.isTTY) [...rowsAsLines(rows), '', ...findingsAsLines(findings)].forEach(tell)
  return confirm('Post this review?')
}

export async function reviewPull(named: string | undefined, options: ReviewCommandOptions): Promise<void> {
  const endpoint = readModelOptions(options)
  const target = branchesOf(named, options) ?? (await choosePull(named, options))
  let lastLine = ''
  await withSession(options, target.repository, async (session) => {
    const { github } = session
    const run = {
      number: 'number' in target ? target.number : await findPullBetween(github, target.head, target.base),
      endpoint,
      reportDir: options.reportDir ?? join(tmpdir(), `listkeeper-${randomUUID().slice(0, 8)}`),
      overrides: overridesOf(options),
      askAboutSize: hasTerminal() ? askAboutSize : undefined,
      mayPost: (review: ChangeReview) => mayPost(review, options),
    }
    const facts = { mode: 'review', repository: github.repository, dryRun: !options.post && !hasTerminal() }
    await recorded(facts, options, async (record) => {
      lastLine = `verdict=${await runReview(session, run, record)}`
    })
  })
  // With --json, standard output holds the JSON alone.
  if (options.json) tell(lastLine)
  else print(lastLine)
}
