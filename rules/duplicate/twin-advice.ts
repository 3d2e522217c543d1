// Which of two open pull requests for one project to take.
import { advise, type Advice, type Circumstances } from '../model/advice.js'

/** So long may the author of an older twin take to mend it, and stay first. */
const PATIENCE_DAYS = 30

export function adviceOnTwin({ pull }: { pull: number }, around: Circumstances): Advice {
  if (pull > around.number) return advise.merge('this pull request came first')
  const twin = around.twin(pull)
  const first = `pull request ${pull} came first`
  if (!twin || twin.verdict === 'pending') return advise.later(`compare it with pull request ${pull} first`)
  if (twin.verdict === 'merge' || twin.verdict === 'human') return advise.close(`${first}, and is sound`)
  if (twin.verdict === 'close') return advise.merge(`${first}, but is to be closed`)
  return twin.daysOpen > PATIENCE_DAYS
    ? advise.merge(`${first}, but is old, and still has faults`)
    : advise.later(`${first}, and its author may yet mend it`)
}
