// Who has asked the author for changes: a maintainer, or Listkeeper itself.
import * as z from 'zod'
import type { Pull } from '../io/github/pull.js'
import type { Post } from '../io/github/threads.js'
import { readMarker, type Marker } from '../report/post.js'

const OPINIONS = ['APPROVED', 'CHANGES_REQUESTED', 'DISMISSED']

const notes = z.object({ asked: z.array(z.string()) }).catch({ asked: [] })

/** The ids of the rows that one of triage's posts asks the author to mend. */
export const askedIn = ({ data }: Marker): string[] => notes.parse(data).asked

const isStanding = (post: Pick<Post, 'state'> | undefined) => post?.state === 'CHANGES_REQUESTED'

/** What a maintainer answered at triage's prompt is theirs, though Listkeeper posted it. */
export function isMaintainersRequest(post: Pick<Post, 'state' | 'body' | 'author'>): boolean {
  const marker = readMarker(post.body)
  return isStanding(post) && (marker ? askedIn(marker).includes('answer') : !post.author.endsWith('[bot]'))
}

/** The rules are run again, so a request that rests on them says nothing new. A run or a review of the code does. */
function saysMoreThanRules(post: Post, head: string): boolean {
  const marker = readMarker(post.body)
  const isAboutCode =
    marker?.mode === 'review' || (marker && askedIn(marker).some((id) => /^(run|review)$/.test(id)))
  return isMaintainersRequest(post) || (isStanding(post) && marker?.head === head && isAboutCode === true)
}

/**
 * GitHub counts Listkeeper's own request among those of writers, and the token may be a person's who also reviews by
 * hand. With `weighsOwn`, the caller has rows of its own for whatever Listkeeper has posted.
 */
export function whoAsksForChanges(pull: Pull, posts: readonly Post[], weighsOwn = false): string[] {
  return pull.changesRequestedBy.filter((login) => {
    const opinions = posts.filter((post) => post.author === login && OPINIONS.includes(post.state ?? ''))
    const own = opinions.filter((post) => readMarker(post.body))
    if (!own.some(isStanding) || isStanding(opinions.findLast((post) => !own.includes(post)))) return true
    return !weighsOwn && own.some((post) => saysMoreThanRules(post, pull.head))
  })
}
