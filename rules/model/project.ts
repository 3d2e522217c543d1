export interface Project {
  /** `owner/name` as it is today, after any rename. */
  name: string
  isArchived: boolean
  archivedAt?: Date | undefined
  isFork: boolean
  hasReadme: boolean
  pushedAt: Date | undefined
  createdAt: Date
  stars: number
  /** An SPDX identifier, or `NOASSERTION` for a licence that GitHub cannot name. */
  license: string | undefined
  homepage: string | undefined
}
