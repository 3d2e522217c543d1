// Looks at one of GitHub's settings, and says so where it cannot.
import type { GitHub } from '../../io/github/client.js'
import { isGitHubError } from '../../io/github/errors.js'
import type { RepositorySettings } from '../../io/github/settings.js'
import { defineFindings, type DoctorFinding } from './finding.js'

export const ACTIONS = 'Settings, Actions, General'

export interface OnGitHub extends RepositorySettings {
  github: GitHub
}

export interface Setting {
  /** Completes "could not see …". */
  what: string
  /** The page of the repository's settings that shows it. */
  page: string
}

export const unseen = defineFindings('unseen', {
  hidden: ({ what, page, reason }: Record<keyof Setting | 'reason', string>) => [
    `The token cannot see ${what} (${reason}).`,
    `Run again with an admin’s token, or look under ${page}.`,
  ],
})

export async function look<T>(
  setting: Setting,
  reading: Promise<T>,
  judge: (value: T) => (DoctorFinding | false)[],
): Promise<DoctorFinding[]> {
  try {
    return judge(await reading).filter((finding) => finding !== false)
  } catch (error) {
    // GitHub answers 404 for much that it hides.
    if (!isGitHubError(error, 'forbidden', 'missing', 'refused')) throw error
    return [unseen.hidden({ ...setting, reason: error.detail })]
  }
}
