// What a head commit does to its branch point, in a form that is small enough to keep from run to run.
import * as z from 'zod'
import { comparedFile } from './comparisons.js'
import { sha } from './shapes.js'

const treeFile = z.object({ path: z.string(), mode: z.string(), oid: sha, size: z.int() })

export const knownDiff = z.object({
  mergeBase: sha,
  /** How many commits the branch has. It changes if the default branch takes some of them. */
  commitCount: z.int(),
  hasOneBase: z.boolean(),
  files: z.array(comparedFile),
  /** The two versions of each file of the list that it modifies or adds. A text is taken only if it hashes to its id. */
  sides: z.array(z.object({ base: treeFile.optional(), head: treeFile })),
})

export type KnownDiff = z.output<typeof knownDiff>
