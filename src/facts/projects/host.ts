import type { Project } from '../../../rules/model/project.js'

/**
 * One forge. It answers as `ProjectFacts` does, by a repository's path, and asks once for each thing.
 * A stranger chose the path, so it never becomes a part of a query's text.
 */
export interface ProjectHost {
  project(path: string): Promise<Project | undefined>
  hasReadme(path: string): Promise<boolean>
  readme(path: string): Promise<string>
  license(path: string): Promise<string | undefined>
  tags(path: string): Promise<string[]>
  hasFile(path: string, file: string): Promise<boolean>
}

export function hostThatRefuses(error: Error): ProjectHost {
  const refuse = () => Promise.reject(error)
  return {
    project: refuse,
    hasReadme: refuse,
    readme: refuse,
    license: refuse,
    tags: refuse,
    hasFile: refuse,
  }
}
