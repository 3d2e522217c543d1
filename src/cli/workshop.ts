// A command's surroundings -> a place to run a pull request's code.
import { findToken } from '../github/gh-token.js'
import type { Session } from '../judge/session.js'
import { Workshop, type Place } from '../local/workshop.js'

export async function inWorkshop<T>(
  session: Session,
  say: Place['say'],
  work: (workshop: Workshop) => Promise<T>,
): Promise<T> {
  const token = (await findToken()) ?? ''
  return Workshop.during({ directory: '.', repository: session.github.repository, token, say }, work)
}
