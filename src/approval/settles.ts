// What a maintainer's word settles. It is an allow-list: an answer that is not named here stays held.
import type { Answer } from '../../rules/model/answer.js'

type Test = (answer: Answer) => boolean

const coded =
  (...codes: string[]): Test =>
  ({ code }) =>
    codes.includes(code)

const keepsBotsOut: Test = ({ code, data }) => code === 'unclear' && data.code === 'bot-wall'

/** By the id of the row. */
const MAINTAINERS_CALLS: Partial<Record<string, Test[]>> = {
  'single-entry': [coded('edited', 'moved', 'tooManyAdditions', 'tooManyLinkFixes', 'tooManyRemovals')],
  duplicate: [coded('openTwin', 'turnedDown', 'objectedTo', 'nearTwin', 'mayBeSwapped', 'removalRefused')],
  section: [coded('needsPerson')],
  activity: [coded('noRepository', 'idle')],
  standing: [coded('noRepository', 'fewStars', 'young')],
  ownership: [coded('noRepository')],
  reachability: [keepsBotsOut],
  links: [keepsBotsOut],
  'link-fix': [coded('unproven', 'proofUnavailable'), keepsBotsOut],
  removal: [
    coded('alive', 'notGone', 'unclear', 'linkInHtml', 'publisherLives', 'secondProject', 'notLookedUp'),
  ],
  approval: [coded('awaited')],
}

export const isMaintainersCall = (id: string, answer: Answer): boolean =>
  MAINTAINERS_CALLS[id]?.some((test) => test(answer)) ?? false
