// Which open pull requests a pass is about.
import { includesName } from '../github/labels.js'
import type { PullOutline } from '../github/open-pulls.js'
import type { TriageSettings } from '../policy/triage-settings.js'

function matches(pattern: string, branch: string): boolean {
  const literals = pattern.split(/\*+/).map((text) => text.replace(/[^\w/-]/g, '\\$&'))
  return new RegExp(`^${literals.join('.*')}$`).test(branch)
}

/** People write a bot's name with and without its `[bot]`, and with an `@`. */
const account = (login: string) => login.replace(/^@|\[bot\]$/g, '')

export const isOursToTriage = (pull: PullOutline, branch: string, settings: TriageSettings): boolean =>
  pull.baseBranch === branch &&
  !pull.isDraft &&
  !includesName(settings['skip-authors'].map(account), account(pull.author)) &&
  !pull.labels.some((label) => includesName(settings['skip-labels'], label)) &&
  !settings['skip-branches'].some((pattern) => matches(pattern, pull.headBranch))
