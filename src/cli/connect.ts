// A command's options and surroundings -> a session with GitHub.
import type { Command } from 'commander'
import { remotesOn } from '../io/git/remotes.js'
import { findToken } from '../io/github/gh-token.js'
import { connectionTo, serverHost } from '../io/github/target.js'
import { runningJob } from '../facts/own-job.js'
import { Session, type SessionOptions } from '../facts/session.js'
import { readPolicyFile } from '../policy/load.js'
import { forLog } from '../report/escape.js'
import { messageOf, RunError } from '../run-error.js'
import type { GlobalOptions } from './command.js'

export interface ConnectOptions extends GlobalOptions {
  repo?: string
  cacheFile?: string
}

export const NO_TOKEN = 'There is no token. Set GITHUB_TOKEN or GH_TOKEN, or run `gh auth login`.'

export const withConnectOptions = (command: Command): Command =>
  command
    .option('--repo <owner/name>', 'the repository (default: GITHUB_REPOSITORY, or this clone’s remote)')
    .option('--cache-file <file>', 'remember the other pull requests between runs')

function warn(line: string): void {
  process.stderr.write(`${forLog(line)}\n`)
}

/** The repository that the user is working in, if anything says so. */
export async function currentRepository(
  { repo }: ConnectOptions,
  directory = '.',
): Promise<string | undefined> {
  return repo || process.env.GITHUB_REPOSITORY || (await remotesOn(directory, serverHost()))[0]?.repository
}

/** `named` is the repository of a pull request's URL. */
export async function sessionOptionsOf(options: ConnectOptions, named?: string): Promise<SessionOptions> {
  if (named && options.repo && named.toLowerCase() !== options.repo.toLowerCase()) {
    throw new RunError(`The URL names ${named}, but --repo is ${options.repo}. Leave one of them out.`)
  }
  const repository = named ?? (await currentRepository(options))
  if (!repository)
    throw new RunError('There is no repository to look at. Give --repo owner/name, or run in a clone of it.')
  const token = await findToken()
  if (!token) throw new RunError(NO_TOKEN)
  return {
    connection: { ...connectionTo(repository, token), onWait: warn },
    config: options.config ? await readPolicyFile(options.config) : undefined,
    cacheFile: options.cacheFile,
    job: runningJob(),
  }
}

export async function withSession<T>(
  options: ConnectOptions,
  named: string | undefined,
  work: (session: Session) => Promise<T>,
): Promise<T> {
  const session = await Session.open(await sessionOptionsOf(options, named))
  try {
    return await work(session)
  } finally {
    session.warnings.forEach(warn)
    await session.saveCache().catch((error: unknown) => warn(`The cache was not saved: ${messageOf(error)}`))
  }
}
