// The comments and reviews on a pull request, and whose posts count there.
import * as z from 'zod'
import { Memo } from '../net/memo.js'
import type { GitHub } from './client.js'
import { isGitHubError } from './errors.js'
import { login } from './pull.js'
import { nextCursor, PAGE_INFO, timestamp } from './shapes.js'

export interface Post {
  kind: 'comment' | 'review'
  id: number
  author: string
  /** The token's own identity wrote it. */
  isOurs: boolean
  body: string
  createdAt: Date
  /** The last edit, if there was one. */
  edited?: { by: string; at: Date } | undefined
  /** A review's: `CHANGES_REQUESTED`, `COMMENTED`, `DISMISSED` and so on. */
  state?: string | undefined
}

// `databaseId` is a 32-bit integer in the schema, which today's ids have outgrown.
export const POST_FIELDS =
  'fullDatabaseId author { __typename login } viewerDidAuthor body createdAt lastEditedAt editor { __typename login }'

export const postOf = (kind: Post['kind']) =>
  z
    .object({
      fullDatabaseId: z.coerce.number(),
      author: login,
      viewerDidAuthor: z.boolean(),
      body: z.string(),
      createdAt: timestamp,
      lastEditedAt: timestamp.nullable(),
      editor: login,
      state: z.string().optional(),
    })
    .transform(({ fullDatabaseId: id, viewerDidAuthor: isOurs, lastEditedAt, editor, ...post }): Post => ({
      kind,
      id,
      isOurs,
      ...post,
      edited: lastEditedAt ? { by: editor, at: lastEditedAt } : undefined,
    }))

const page = (kind: Post['kind']) => z.object({ pageInfo: nextCursor, nodes: z.array(postOf(kind)) })

const inOrder = (posts: readonly Post[]) =>
  posts
    .filter((post) => post.state !== 'PENDING')
    .sort((a, b) => a.createdAt.getTime() - b.createdAt.getTime() || a.id - b.id)

/** For a query about many pull requests. */
export const SHORT_THREAD_FIELDS = `
  comments(first: 20) { ${PAGE_INFO} nodes { ${POST_FIELDS} } }
  reviews(first: 20) { ${PAGE_INFO} nodes { ${POST_FIELDS} state } }`

/** It has no `posts` if the thread is longer. */
export const shortThread = z
  .object({ comments: page('comment'), reviews: page('review') })
  .transform(({ comments, reviews }) => ({
    posts:
      (comments.pageInfo ?? reviews.pageInfo) ? undefined : inOrder([...comments.nodes, ...reviews.nodes]),
  }))

export class Threads {
  readonly #writers = new Memo<boolean>()

  constructor(private readonly github: GitHub) {}

  /** From the permission route, since `author_association` hides private members of an organisation. */
  hasWriteAccess(username: string): Promise<boolean> {
    if (username.endsWith('[bot]')) return Promise.resolve(false)
    return this.#writers.get(username.toLowerCase(), async () => {
      const reply = await this.github
        .read({
          doing: `read the permissions of ${username}`,
          needs: 'contents: read',
          schema: z.object({ permission: z.string() }),
          send: (rest) => rest.repos.getCollaboratorPermissionLevel({ ...this.github.repo, username }),
        })
        .catch((error: unknown) => {
          if (!isGitHubError(error, 'missing')) throw error
        })
      return ['admin', 'maintain', 'write'].includes(reply?.permission ?? '')
    })
  }

  /** The same, but `false` for a token that may not ask: anyone may try a dry run on a public list. */
  mayWrite(username: string): Promise<boolean> {
    return this.hasWriteAccess(username).catch((error: unknown) => {
      if (isGitHubError(error, 'forbidden')) return false
      throw error
    })
  }

  /** Every comment and submitted review, oldest first. */
  async posts(number: number): Promise<Post[]> {
    const posts: Post[] = []
    let cursors: Record<'comments' | 'reviews', string | null | undefined> = { comments: null, reviews: null }
    while (cursors.comments !== undefined || cursors.reviews !== undefined) {
      const [withComments, withReviews] = [cursors.comments !== undefined, cursors.reviews !== undefined]
      const thread = z.object({
        comments: withComments ? page('comment') : z.undefined().optional(),
        reviews: withReviews ? page('review') : z.undefined().optional(),
      })
      const { repository } = await this.github.query({
        doing: `read the posts on pull request ${number}`,
        needs: 'pull-requests: read',
        query: `query Posts($owner: String!, $repo: String!, $number: Int!, $withComments: Boolean!, $comments: String, $withReviews: Boolean!, $reviews: String) {
          repository(owner: $owner, name: $repo) { pullRequest(number: $number) {
            comments(first: 100, after: $comments) @include(if: $withComments) { ${PAGE_INFO} nodes { ${POST_FIELDS} } }
            reviews(first: 100, after: $reviews) @include(if: $withReviews) { ${PAGE_INFO} nodes { ${POST_FIELDS} state } }
          } }
        }`,
        variables: { ...this.github.repo, number, ...cursors, withComments, withReviews },
        schema: z.object({ repository: z.object({ pullRequest: thread }) }),
      })
      const { comments, reviews } = repository.pullRequest
      posts.push(...(comments?.nodes ?? []), ...(reviews?.nodes ?? []))
      cursors = { comments: comments?.pageInfo, reviews: reviews?.pageInfo }
    }
    return inOrder(posts)
  }

  /** An app can edit anybody's comment. */
  async #isTrusted({ isOurs, author, edited }: Post): Promise<boolean> {
    if (edited && edited.by !== author && !(await this.hasWriteAccess(edited.by))) return false
    return isOurs || this.hasWriteAccess(author)
  }

  /** Those of `posts` in which `read` finds a marker, and whose text is the token's or that of someone with write access. */
  async trusted<Marker>(
    posts: readonly Post[],
    read: (body: string) => Marker | undefined,
  ): Promise<(Post & { marker: Marker })[]> {
    const found = await Promise.all(
      posts.map(async (post) => {
        const marker = read(post.body)
        return marker && (await this.#isTrusted(post)) ? [{ ...post, marker }] : []
      }),
    )
    return found.flat()
  }

  /** The trusted posts on one pull request. */
  async marked<Marker>(
    number: number,
    read: (body: string) => Marker | undefined,
  ): Promise<(Post & { marker: Marker })[]> {
    return this.trusted(await this.posts(number), read)
  }
}
