// A badge names its repository, and must follow a rename: a stranger may take the old name.
import { projectKey, type ProjectId } from '../model/forges.js'

/** Only their `github` badges: `docker/pulls/owner/name` is about an image. */
const SERVICE = /^https:\/\/(?:img\.shields\.io|(?:flat\.)?badgen\.net)\/github\/|^https:\/\/github\.com\//i

/** `url` under the repository's new name, if it is a badge of that repository. */
export function badgeAfterRename(url: string, was: ProjectId, is: ProjectId): string | undefined {
  if (was.forge !== 'github' || projectKey(was) === projectKey(is) || !SERVICE.test(url)) return undefined
  const name = new RegExp(
    `^([^?#]*?/)${was.path.replaceAll('.', '\\.')}(?=(?:\\.(?:svg|png))?(?:[/?#]|$))`,
    'i',
  )
  return name.test(url) ? url.replace(name, (_whole, before: string) => before + is.path) : undefined
}
