// Which open pull requests may have a decision, without reading each one. Says nothing of who wrote a post.
import type { DecisionSigns } from '../io/github/approval-signs.js'
import { readMarker } from '../report/post.js'
import { beginsWithCommand } from './command.js'
import { keptIn } from './kept-post.js'
import { approverIn } from './sources/triage-answer.js'

function mayKeepApproval(body: string, head: string): boolean {
  const marker = readMarker(body)
  return marker?.head === head && (keptIn(marker) ?? approverIn(marker)) !== undefined
}

export const mayHoldDecision = ({ head, posts, isApproved, hasOlderPosts }: DecisionSigns): boolean =>
  isApproved || hasOlderPosts || posts.some((body) => beginsWithCommand(body) || mayKeepApproval(body, head))
