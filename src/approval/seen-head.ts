// A comment and a label name no commit. They are for a head that had stood long enough for their giver to see it.
import type { Pull } from '../io/github/pull.js'

export const TIME_TO_LOOK_MS = 5 * 60_000

export const hadStood = ({ pushedAt }: Pull, at: Date, forMs = TIME_TO_LOOK_MS): boolean =>
  pushedAt === undefined || pushedAt.getTime() <= at.getTime() - forMs

/** Markdown. */
export const offerToName = ({ head }: Pull, verb: 'merge' | 'decline'): string =>
  `Nothing was done: a commit may have been pushed after you looked, or just before. Look at the pull request again. If it is as you want it, comment \`/${verb} ${head}\` on it, with whatever you wrote below or behind the command.`
