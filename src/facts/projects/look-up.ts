// Each question about a repository goes to the forge that hosts it.
import { Unavailable } from '../../../rules/model/facts.js'
import { FORGES, type Forge } from '../../../rules/model/forges.js'
import type { ProjectFacts } from '../../../rules/model/project.js'
import type { GitHub } from '../../io/github/client.js'
import { serverHost } from '../../io/github/target.js'
import { Memo } from '../../io/net/memo.js'
import { GitHubProjects } from './github/projects.js'
import { hostThatRefuses, type ProjectHost } from './host.js'

export function projectsOn(open: (forge: Forge) => ProjectHost | Promise<ProjectHost>): ProjectFacts {
  const hosts = new Memo<ProjectHost>()
  const hostOf = (forge: Forge) => hosts.get(forge, async () => open(forge))
  return {
    repository: async ({ forge, path }) => (await hostOf(forge)).project(path),
    hasReadme: async ({ forge, path }) => (await hostOf(forge)).hasReadme(path),
    readme: async ({ forge, path }) => (await hostOf(forge)).readme(path),
    license: async ({ forge, path }) => (await hostOf(forge)).license(path),
    tags: async ({ forge, path }) => (await hostOf(forge)).tags(path),
    hasFile: async ({ forge, path }, file) => (await hostOf(forge)).hasFile(path, file),
  }
}

function onGitHub(github: GitHub | Error): ProjectHost {
  if (github instanceof Error) return hostThatRefuses(github)
  // Another server would answer for its own repository of that name, or call a living one deleted.
  if (serverHost() === FORGES.github.host) return new GitHubProjects(github)
  return hostThatRefuses(
    new Unavailable(`${serverHost()} does not know the repositories of github.com`, true),
  )
}

/** `github` is the client, or what to answer for want of one. No other forge gets it, or its token. */
export function lookUpProjects(github: GitHub | Error): ProjectFacts {
  return projectsOn(async (forge) => {
    const origin = `https://${FORGES[forge].host}`
    if (forge === 'gitlab') return new (await import('./gitlab/projects.js')).GitLabProjects(origin)
    if (forge === 'codeberg') return new (await import('./codeberg/projects.js')).CodebergProjects(origin)
    return onGitHub(github)
  })
}
