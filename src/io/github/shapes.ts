// The pieces that GitHub's replies are made of.
import * as z from 'zod'

export const sha = z.string().regex(/^[\da-f]{40}(?:[\da-f]{24})?$/)

export const timestamp = z
  .string()
  .transform((text) => new Date(text))
  .pipe(z.date())

export const nodesOf = <T>(node: z.ZodType<T>) =>
  z.object({ nodes: z.array(node) }).transform(({ nodes }) => nodes)

export const PAGE_INFO = 'pageInfo { hasNextPage endCursor }'

/** Gives the cursor of the next page, if there is one. */
export const nextCursor = z
  .object({ hasNextPage: z.boolean(), endCursor: z.string().nullable() })
  .refine(({ hasNextPage, endCursor }) => !hasNextPage || endCursor)
  .transform(({ hasNextPage, endCursor }) => (hasNextPage && endCursor ? endCursor : undefined))

/** `null` for an account that was deleted. */
export const actor = z.object({ login: z.string() }).nullable()
