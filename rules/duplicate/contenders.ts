// Which other pull requests have a claim on an entry, and why.
import { daysBefore } from '../model/days.js'
import type { Facts } from '../model/facts.js'
import type { Closing, OtherPull } from '../model/other-pull.js'
import type { SubmittedPull } from '../model/submission.js'

export interface Rivalry {
  'closed-days': number
  twins: 'hold-both' | 'oldest-wins'
}

export interface Contender {
  pull: OtherPull
  /**
   * `objectedTo`: its author closed it under a maintainer's no.
   * `closedBeside`: it came after ours and was closed, perhaps as our twin, but ours has changed since.
   */
  claim: 'open' | 'turnedDown' | 'objectedTo' | 'closedBeside'
  /** These two are known of closed ones only. */
  isOurAuthors: boolean
  isHeld: boolean
}

const cameLater = ({ createdAt, number }: OtherPull, own: SubmittedPull | undefined): own is SubmittedPull =>
  own !== undefined && (createdAt.getTime() - own.createdAt.getTime() || number - own.number) > 0

const isByAuthorOf = (own: SubmittedPull | undefined, { closed }: OtherPull) =>
  closed?.past !== undefined && closed.past.author === own?.author

function hasHoldLabel({ past }: Closing, own: SubmittedPull | undefined): boolean {
  const holding = own?.holdLabels.map((label) => label.toLowerCase())
  return past?.labels.some((label) => holding?.includes(label.toLowerCase())) ?? false
}

function claimOfClosed(
  pull: OtherPull,
  closed: Closing,
  own: SubmittedPull | undefined,
): Contender['claim'] | undefined {
  const isHeld = hasHoldLabel(closed, own)
  if (closed.byAuthor) return isHeld || closed.past?.hadChangesRequested ? 'objectedTo' : undefined
  if (isHeld || !cameLater(pull, own)) return 'turnedDown'
  // Of two twins, a maintainer closes the later. That is no verdict on the one left open.
  return own.headSince <= closed.at ? undefined : 'closedBeside'
}

export async function contenders(
  own: SubmittedPull | undefined,
  rivalry: Rivalry,
  facts: Facts,
): Promise<Contender[]> {
  const since = daysBefore(facts.now, rivalry['closed-days'])
  const claimOf = (pull: OtherPull) => {
    if (pull.closed) return pull.closed.at >= since ? claimOfClosed(pull, pull.closed, own) : undefined
    return rivalry.twins === 'hold-both' || !cameLater(pull, own) ? 'open' : undefined
  }
  return (await facts.otherPulls(since)).flatMap((pull) => {
    const claim = pull.number === own?.number ? undefined : claimOf(pull)
    return claim
      ? {
          pull,
          claim,
          isOurAuthors: isByAuthorOf(own, pull),
          isHeld: !!pull.closed && hasHoldLabel(pull.closed, own),
        }
      : []
  })
}

/** The author of a closed pull request can retitle it, and has a reason to when proposing it again. */
export const mayBeDisguised = ({ pull, isOurAuthors }: Contender): boolean =>
  isOurAuthors || pull.closed?.past?.isReworded === true
