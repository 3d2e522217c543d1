// Who made each revision of a page with boxes: the dashboard, or the audit's issue.
import type { GitHub } from '../io/github/client.js'
import { withOlderRevisions, type IssueHistory } from '../io/github/issue-history.js'
import type { Threads } from '../io/github/threads.js'
import { isListkeeper } from '../io/github/viewer.js'
import type { EditorRole, PageRevision } from './revisions.js'

export interface PageReach {
  github: GitHub
  threads: Threads
}

async function revisionsOf({ threads }: PageReach, issue: IssueHistory): Promise<PageRevision[]> {
  const roleOf = async (editor: string): Promise<EditorRole> => {
    if (editor.endsWith('[bot]')) return isListkeeper(editor, issue.viewer) ? 'listkeeper' : 'other'
    return (await threads.mayWrite(editor)) ? 'maintainer' : 'other'
  }
  // What a deleted revision changed shows in the next one, and is still its own editor's doing.
  const textFrom = (at: number) =>
    issue.revisions.slice(at).find(({ body }) => body !== undefined)?.body ?? issue.body
  return Promise.all(
    issue.revisions.map(async (revision, at) => ({
      ...revision,
      body: textFrom(at),
      role: await roleOf(revision.editor),
    })),
  )
}

/** Reads older revisions until `find` has enough. With the whole history it must. */
export async function lookBack<T>(
  reach: PageReach,
  issue: IssueHistory,
  find: (revisions: PageRevision[], isWhole: boolean) => T | undefined,
): Promise<{ found: T | undefined; issue: IssueHistory }> {
  const found = find(await revisionsOf(reach, issue), issue.older === undefined)
  if (found !== undefined || issue.older === undefined) return { found, issue }
  return lookBack(reach, await withOlderRevisions(reach.github, issue), find)
}
