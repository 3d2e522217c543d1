// The comment that answers a command or a label. Its marker says which, and whether that is settled.
import { composePost, digestOf } from '../report/post.js'
import type { Given } from './decision.js'
import type { PostWithMarker } from './marked-post.js'

// Version 1 of the marker, with no data on a pull request.
const MODE = 'command'

/** A label has no id, so it is answered once for a commit. */
export type Answered = Pick<Given, 'head'> & { command?: { id: number } | undefined }

const keyFor = ({ command, head }: Answered) => digestOf(command?.id ?? head)

/** Oldest first. */
export const answersTo = (answered: Answered, marked: readonly PostWithMarker[]): PostWithMarker[] =>
  marked.filter(({ marker }) => marker.mode === MODE && marker.key === keyFor(answered))

/** After a final answer, the command counts no more. */
export const isFinal = ({ marker }: PostWithMarker): boolean => marker.verdict !== 'pending'

/** `blocks` are Markdown. */
export const answerPost = (
  answered: Answered,
  state: 'kept' | 'final',
  blocks: readonly string[],
  data?: unknown,
): string =>
  composePost(
    'answer',
    {
      mode: MODE,
      verdict: state === 'kept' ? 'pending' : 'human',
      key: keyFor(answered),
      head: answered.head,
      data,
    },
    blocks,
  )
