import { git } from './run.js'

export interface Remote {
  name: string
  /** `owner/name` */
  repository: string
}

const REMOTE =
  /^remote\.(.+)\.url (?:[a-z+]+:\/\/)?(?:[^@/]+@)?([^:/]+)(?::\d+)?[:/]([^/]+\/[^/]+?)(?:\.git)?\/?$/
/** In a fork's clone, the list's own repository goes by `upstream`. */
const PREFERRED = ['origin', 'upstream']

/** The clone's remotes on `host`, likeliest first. None if `directory` is no clone. */
export async function remotesOn(directory: string, host: string): Promise<Remote[]> {
  const config = await git(directory, ['config', '--get-regexp', '^remote\\..*\\.url$']).catch(() => '')
  return config
    .split('\n')
    .flatMap((line) => {
      const [, name, remoteHost, repository] = REMOTE.exec(line) ?? []
      return name && repository && remoteHost?.toLowerCase() === host.replace(/:\d+$/, '')
        ? { name, repository }
        : []
    })
    .sort((a, b) => PREFERRED.indexOf(b.name) - PREFERRED.indexOf(a.name))
}
