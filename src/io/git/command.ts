import { execFile } from 'node:child_process'
import { RunError } from '../../run-error.js'

export class GitError extends RunError {
  constructor(
    message: string,
    /** Git's exit code; `undefined` if it could not be started. */
    readonly exitCode: number | undefined,
  ) {
    super(message)
  }
}

export interface GitOptions {
  input?: string
  env?: NodeJS.ProcessEnv
  /** Ends git when it is aborted. */
  signal?: AbortSignal | undefined
}

/** Runs git in `directory` with no shell, so that no argument is ever read as a command. */
export function gitBytes(
  directory: string,
  args: readonly string[],
  { input, env, signal }: GitOptions = {},
): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const options = { encoding: 'buffer', maxBuffer: 1 << 30, env: { ...process.env, ...env } } as const
    const child = execFile(
      'git',
      ['-C', directory, ...args],
      { ...options, signal },
      (error, stdout, stderr) => {
        if (!error) return resolve(stdout)
        if (error.code === 'ENOENT')
          return reject(new GitError('git is not installed. Install it, and run again.', undefined))
        const message = `git ${args[0] ?? ''} failed in ${directory}: ${stderr.toString().trim() || error.message}`
        reject(new GitError(message, typeof error.code === 'number' ? error.code : undefined))
      },
    )
    child.stdin?.on('error', () => undefined).end(input)
  })
}

export async function git(directory: string, args: readonly string[], options?: GitOptions): Promise<string> {
  return (await gitBytes(directory, args, options)).toString().trimEnd()
}
