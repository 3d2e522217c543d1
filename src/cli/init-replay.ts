// What a policy that was just learnt would have done, and so which command is of use next.
import { count } from '../../rules/model/phrases.js'
import { Clone } from '../io/git/clone.js'
import { fetchCommand } from '../io/git/pull-refs.js'
import { backtest } from '../jobs/backtest/backtest.js'
import { figuresOf, type Figures } from '../report/backtest.js'
import { share } from '../report/share.js'
import { RunError } from '../run-error.js'
import { showStatus } from './output.js'

export interface FirstReplay {
  /** `null` where nothing could be replayed. */
  figures: Figures | null
  lines: string[]
  next: string
}

/** Enough to go by, in a few seconds. */
const NEWEST = 100
/** Below this share of what was taken, the advice of a backtest is worth more than anything else. */
const GOOD_FIT = 0.75

const asArgument = (path: string) => (/^[\w./-]+$/.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`)

function linesOf({ taken, outcomes: { 'not-taken': notTaken } }: Figures, replayed: number): string[] {
  return [
    `Of the last ${count(replayed, 'pull request')}, replayed offline, these keep every rule:`,
    taken.total > 0
      ? `  ${share(taken.wouldMerge, taken.total)} of those that were taken`
      : '  (none was taken)',
    notTaken.total === 0
      ? '  (none was turned down)'
      : `  ${share(notTaken.wouldMerge, notTaken.total)} of those that were not taken${notTaken.wouldMerge > 0 ? ', which is why each waits for your approval' : ''}`,
  ]
}

export async function firstReplay(directory: string, policy: string): Promise<FirstReplay> {
  const folder = asArgument(directory)
  const [doctor, again] = [`listkeeper doctor ${folder}`, `listkeeper backtest ${folder} --offline`]
  try {
    const clone = await Clone.open(directory)
    if (!(await clone.git(['for-each-ref', '--count=1', 'refs/pull']))) {
      const fetch = (await fetchCommand(clone)).replace('git', directory === '.' ? 'git' : `git -C ${folder}`)
      const lines = [
        'This clone has none of the past pull requests, so the policy has not been tried on them.',
      ]
      return { figures: null, lines, next: `${fetch} && ${again}` }
    }
    const { pulls } = await backtest(directory, {
      policy: { path: 'the learnt policy', bytes: Buffer.from(policy) },
      offline: true,
      last: NEWEST,
      withoutAdvice: true,
      onProgress: (_stage, done, total) => showStatus(`Replayed ${done} of ${total}`),
    }).finally(() => showStatus(''))
    const figures = figuresOf(pulls)
    const fits = figures.taken.wouldMerge >= GOOD_FIT * figures.taken.total
    return { figures, lines: linesOf(figures, pulls.length), next: fits ? doctor : again }
  } catch (error) {
    if (!(error instanceof RunError)) throw error
    return { figures: null, lines: [`No past pull request was replayed. ${error.message}`], next: doctor }
  }
}
