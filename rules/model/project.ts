import type { ProjectId } from './forges.js'

/** A public repository. Nothing here takes a look into its files, so thousands are cheap to read. */
export interface Project {
  /** As it is today, after any rename. */
  id: ProjectId
  isArchived: boolean
  archivedAt?: Date | undefined
  isFork: boolean
  /** What it was forked from, the nearest first, as far as the forge tells. */
  forkOf: ProjectId[]
  /** By a person, as far as the forge tells: a bot's pushes are no sign of life. */
  pushedAt: Date | undefined
  createdAt: Date
  stars: number
  homepage: string | undefined
  /** In its owner's words. */
  description?: string | undefined
}

/** What a rule may ask about repositories. All but `repository` answer as for an empty one where it is gone. */
export interface ProjectFacts {
  /** Gives `undefined` where it is proven that no public repository has or had that path. */
  repository(id: ProjectId): Promise<Project | undefined>
  hasReadme(id: ProjectId): Promise<boolean>
  readme(id: ProjectId): Promise<string>
  /** An SPDX identifier, or `NOASSERTION` for a licence that the forge cannot name. */
  license(id: ProjectId): Promise<string | undefined>
  tags(id: ProjectId): Promise<string[]>
  hasFile(id: ProjectId, path: string): Promise<boolean>
}
