// Writes the files of a set-up: all that were agreed to, or none.
import { lstat, mkdir, rename, rm, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { allOf } from '../../../rules/model/phrases.js'
import { messageOf, RunError } from '../../run-error.js'

export interface Draft {
  /** The names that the file may go by, the usual one first. */
  paths: readonly string[]
  text: string
}

export interface Saved {
  path: string
  written: boolean
}

/** Says whether a file may be replaced. Absent where there is nobody to ask. */
export type MayOverwrite = ((path: string) => Promise<boolean>) | undefined

async function targetOf(directory: string, { paths, text }: Draft) {
  for (const path of paths) {
    const found = await lstat(join(directory, path)).catch(() => undefined)
    if (found?.isDirectory()) throw new RunError(`${path} is a folder. Move it away, and run again.`)
    if (found) return { path, text, exists: true }
  }
  return { path: paths[0] ?? '', text, exists: false }
}

/** Every file is written in full beside its place before any takes it. */
async function writeAll(files: readonly { path: string; text: string }[]): Promise<void> {
  const staged = (path: string) => `${path}.${process.pid}.tmp`
  try {
    for (const { path } of files) await mkdir(dirname(path), { recursive: true })
    for (const { path, text } of files) await writeFile(staged(path), text)
    for (const { path } of files) await rename(staged(path), path)
  } catch (error) {
    await Promise.allSettled(files.map(({ path }) => rm(staged(path))))
    throw new RunError(`The files cannot be written (${messageOf(error)}). Clear the way, or give --print.`)
  }
}

export async function save(
  directory: string,
  drafts: readonly Draft[],
  consent: MayOverwrite,
): Promise<Saved[]> {
  const targets = await Promise.all(drafts.map((draft) => targetOf(directory, draft)))
  const existing = targets.filter((target) => target.exists).map((target) => target.path)
  if (existing.length > 0 && !consent) {
    throw new RunError(
      `${allOf(existing)} ${existing.length > 1 ? 'exist' : 'exists'} already, so nothing was written. Give --force to overwrite, or --print to see the policy.`,
    )
  }
  const agreed: typeof targets = []
  for (const target of targets) if (!target.exists || (await consent?.(target.path))) agreed.push(target)
  await writeAll(agreed.map(({ path, text }) => ({ path: join(directory, path), text })))
  return targets.map((target) => ({ path: target.path, written: agreed.includes(target) }))
}
