// A word that came with the run would be gone with it. One comment keeps it until its commit can land.
import { includesName } from '../../../io/github/labels.js'
import { editPost, postComment } from '../../../io/github/posting.js'
import type { MergeSession } from '../merge-session.js'
import { keptWordPost, voidedWordPost, WORD_MODE, wordIn } from '../../../approval/kept.js'
import type { Policy } from '../../../policy/policy.js'
import { readMarker } from '../../../report/post.js'
import type { RunRecord } from '../../../report/record.js'

async function ownWordPost(session: MergeSession, number: number) {
  const posts = await session.threads.marked(number, readMarker)
  return posts.findLast((post) => post.isOurs && post.marker.mode === WORD_MODE)
}

/** The label is off, or on again by someone whose word is none. */
export async function voidLabelWord(session: MergeSession, policy: Policy): Promise<void> {
  const { labelling } = session.decisions.event
  if (!labelling || !includesName([policy.merge['approve-label']], labelling.label)) return
  if (labelling.isPutOn && (await session.threads.hasWriteAccess(labelling.sender))) return
  const post = await ownWordPost(session, labelling.number)
  if (post && wordIn(post.marker)?.source === 'label')
    await editPost(session.github, labelling.number, post, voidedWordPost(post.marker.head))
}

export async function keepGivenWord(session: MergeSession, policy: Policy, record: RunRecord): Promise<void> {
  const { given, labelling } = session.decisions.event
  const event = given ? { ...given, number: given.pull } : labelling?.isPutOn ? labelling : undefined
  if (!event) return
  const { number, head } = event
  const result = record.results.find((each) => each.number === number)
  const isPastHope =
    result?.verdict === 'close' || result?.ledger.some((row) => row.id === 'files' && row.status === 'fail')
  if (result?.mergeSha || isPastHope) return
  const { pull } = await session.snapshots.read(number, head)
  const word = pull.state === 'open' && (await session.decisions.given(pull, policy))
  if (!word) return
  const [body, post] = [keptWordPost(word, head), await ownWordPost(session, number)]
  if (!post) await postComment(session.github, number, body)
  else if (post.body !== body) await editPost(session.github, number, post, body)
  record.note(`The word of ${word.by} is kept, and a later run lands pull request ${number} once it can.`)
}
