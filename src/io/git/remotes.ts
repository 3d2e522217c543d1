import { git } from './command.js'

export interface Remote {
  name: string
  /** `owner/name` */
  repository: string
  url: string
}

const ADDRESS = /^(?:[a-z+]+:\/\/)?(?:[^@/]+@)?([^:/]+)(?::\d+)?[:/]([^/]+\/[^/]+?)(?:\.git)?\/?$/
/** In a fork's clone, the list's own repository goes by `upstream`. */
const PREFERRED = ['origin', 'upstream']

/** The addresses under `key` that lead to `host`, as they are configured, before any `insteadOf`. */
async function addressesOn(directory: string, host: string, key: 'url' | 'pushurl'): Promise<Remote[]> {
  const config = await git(directory, ['config', '--get-regexp', `^remote\\..*\\.${key}$`]).catch(() => '')
  return [...config.matchAll(/^remote\.(\S+)\.\w+ (.+)$/gm)].flatMap(([, name, url = '']) => {
    const [, remoteHost, repository] = ADDRESS.exec(url) ?? []
    return name && repository && remoteHost?.toLowerCase() === host.replace(/:\d+$/, '')
      ? { name, repository, url }
      : []
  })
}

/** The clone's remotes on `host`, likeliest first. None if `directory` is no clone. */
export async function remotesOn(directory: string, host: string): Promise<Remote[]> {
  const remotes = await addressesOn(directory, host, 'url')
  return remotes.sort((a, b) => PREFERRED.indexOf(b.name) - PREFERRED.indexOf(a.name))
}

export const leadsTo = (remote: Remote, repository: string): boolean =>
  remote.repository.toLowerCase() === repository.toLowerCase()

/** A remote may be set to push to its user's fork. This address leads to the repository that it fetches from. */
export async function pushUrlOf(directory: string, host: string, remote: Remote): Promise<string> {
  const configured = await addressesOn(directory, host, 'pushurl')
  return (configured.find((address) => leadsTo(address, remote.repository)) ?? remote).url
}
