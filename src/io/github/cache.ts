// What a run learnt about the other pull requests, kept for the next.
import { createHash } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import * as z from 'zod'
import type { OtherPull, ProposedChange } from '../../../rules/model/other-pull.js'
import { writeAtomically } from '../disk/atomic-write.js'
import type { History } from './history.js'
import { knownDiff, type KnownDiff } from './known-diff.js'
import type { PullOutline } from './open-pulls.js'
import { timestamp } from './shapes.js'

export interface Listing {
  listedAt: Date
  /** Pull requests closed before this may be missing. */
  closedSince: Date
  pulls: OtherPull[]
  /** Of those that are open. */
  outlines?: PullOutline[] | undefined
}

const stops = z.object({ merge: z.int().optional(), triage: z.int().optional() })

export type Pass = keyof z.output<typeof stops>

export interface CacheContent {
  listing?: Listing | undefined
  /** By `<head commit>:<digest of how the policy reads the list>`. */
  proposals: Record<string, ProposedChange>
  /** What versions 1 and 2 kept instead: the lines that a pull request adds, by `<head commit>:<list path>`. */
  additions: Record<string, string[]>
  /** By head commit. */
  diffs: Record<string, KnownDiff>
  /** The texts of a list of many files, by blob id. */
  blobs?: Record<string, string> | undefined
  /** The first pull request that the last pass did not see to. */
  stops: z.output<typeof stops>
  /** The issue that was last found to be the dashboard. */
  dashboard?: number | undefined
  /** Of the default branch. */
  history?: History | undefined
  /** By commit: what those of `history` that were read did to the list. */
  pastChanges: Record<string, ProposedChange>
}

/** Version 2 lacks `outlines`, `proposals` and `blobs`. Version 1 also lacks `diffs`, `stops` and the `past` of a closed pull request. */
const VERSION = 3

const envelope = z.object({
  version: z.literal([1, 2, VERSION]),
  repository: z.string(),
  digest: z.string(),
  content: z.unknown(),
})

const past = z.object({
  author: z.string().optional(),
  labels: z.array(z.string()),
  hadChangesRequested: z.boolean(),
  isReworded: z.boolean(),
})

const otherPull = z.object({
  number: z.int(),
  title: z.string(),
  body: z.string(),
  head: z.string(),
  additions: z.int(),
  createdAt: timestamp,
  closed: z.object({ at: timestamp, byAuthor: z.boolean(), past: past.optional() }).optional(),
})

const outline = z.object({
  number: z.int(),
  isOpen: z.boolean(),
  isDraft: z.boolean(),
  author: z.string(),
  head: z.string(),
  headBranch: z.string(),
  baseBranch: z.string(),
  isFromFork: z.boolean(),
  labels: z.array(z.string()),
})

const proposed = z.array(
  z.object({ name: z.string(), urls: z.array(z.string()), ownUrls: z.array(z.string()) }),
)

const remembered = z.object({
  listing: z
    .object({
      listedAt: timestamp,
      closedSince: timestamp,
      pulls: z.array(otherPull),
      outlines: z.array(outline).optional(),
    })
    .optional(),
  proposals: z.record(z.string(), z.object({ added: proposed, removed: proposed })).default(() => ({})),
  additions: z.record(z.string(), z.array(z.string())),
  diffs: z.record(z.string(), knownDiff).default(() => ({})),
  blobs: z.record(z.string(), z.string()).optional(),
  stops: stops.default(() => ({})),
  dashboard: z.int().optional(),
  history: z
    .object({
      since: timestamp,
      commits: z.array(z.object({ sha: z.string(), headline: z.string(), at: timestamp })),
    })
    .optional(),
  pastChanges: z.record(z.string(), z.object({ added: proposed, removed: proposed })).default(() => ({})),
})

const digestOf = (content: unknown) => createHash('sha256').update(JSON.stringify(content)).digest('hex')

/** A file that is missing, damaged, of another version or for another repository is an empty cache. */
export async function readCache(path: string | undefined, repository: string): Promise<CacheContent> {
  const empty = { proposals: {}, additions: {}, diffs: {}, stops: {}, pastChanges: {} }
  if (!path) return empty
  try {
    const file = envelope.parse(JSON.parse((await readFile(path, 'utf8')).replace(/^\uFEFF/, '')))
    const isOurs = file.repository === repository.toLowerCase() && file.digest === digestOf(file.content)
    return isOurs ? remembered.parse(file.content) : empty
  } catch {
    return empty
  }
}

export function writeCache(
  path: string,
  repository: string,
  { listing, proposals, additions, diffs, blobs, stops, dashboard, history, pastChanges }: CacheContent,
): Promise<void> {
  const heads = new Set(listing?.pulls.map((pull) => pull.head))
  const ofListed = (byHead: object) =>
    Object.fromEntries(Object.entries(byHead).filter(([key]) => heads.has(key.slice(0, key.indexOf(':')))))
  const open = new Set(listing?.pulls.flatMap(({ head, closed }) => (closed ? [] : head)))
  const content = {
    listing,
    proposals: ofListed(proposals),
    additions: ofListed(additions),
    diffs: Object.fromEntries(Object.entries(diffs).filter(([head]) => open.has(head))),
    blobs,
    stops,
    dashboard,
    history,
    pastChanges: Object.fromEntries(
      Object.entries(pastChanges).filter(([sha]) => history?.commits.some((commit) => commit.sha === sha)),
    ),
  }
  const file = { version: VERSION, repository: repository.toLowerCase(), digest: digestOf(content), content }
  return writeAtomically(path, JSON.stringify(file))
}
