// Which files the model reads, settled before anything is spent.
import { pass, unknown, type Answer } from '../../../rules/model/answer.js'
import { defineMessages, type Evidence } from '../../../rules/model/evidence.js'
import { count } from '../../../rules/model/phrases.js'
import type { ReviewSettings } from '../../policy/review-settings.js'
import type { FileWithRows } from './files.js'
import { globMatcherOf } from './globs.js'

export interface Size {
  files: number
  lines: number
}

/** What a person says about a change that is over the limits. */
export type SizeChoice = 'go on' | 'stop' | { paths: string[] }

export type AskAboutSize = (size: Size, paths: readonly string[]) => Promise<SizeChoice>

export interface ReviewScope {
  /** None if the change is too large. */
  files: FileWithRows[]
  focus: readonly string[]
  /** Why no audit can run, if none can. */
  obstacle: Evidence | undefined
  answers: Answer[]
}

const MOST_NAMED = 10

export const describeSize = ({ files, lines }: Size): string =>
  `${count(files, 'file')} and ${count(lines, 'changed line')}`

const sizeOf = (files: readonly FileWithRows[]): Size => ({
  files: files.length,
  lines: files.reduce((sum, { rows }) => sum + rows.filter(({ sign }) => sign !== ' ').length, 0),
})

const listed = ({ paths, more }: { paths: string[]; more: number }) =>
  [...paths, ...(more > 0 ? [`and ${more} more`] : [])].join(', ')

type Listed = Parameters<typeof listed>[0]

const say = defineMessages({
  size: (size: { files: number; lines: number }) => describeSize(size),
  overLimit: (limits: { files: number; lines: number }) =>
    `over the limit of ${describeSize(limits)}: set \`review.allow-large\`, or focus with \`review.paths\``,
  unlisted: () => 'the change has more files than can be listed',
  unreadable: (files: Listed) => `could not be read: ${listed(files)}`,
  binary: (files: Listed) => `skipped as binary: ${listed(files)}`,
  generated: (files: Listed) => `skipped as generated: ${listed(files)}`,
  outOfFocus: (files: Listed) => `outside the focus: ${listed(files)}`,
  tooLarge: () => 'did not run: the change is too large',
  nothingToRead: () => 'did not run: no changed file is left to read',
})

function named(message: (files: Listed) => Evidence, files: readonly FileWithRows[]): Evidence[] {
  const paths = files.slice(0, MOST_NAMED).map(({ path }) => path)
  return files.length > 0 ? [message({ paths, more: files.length - paths.length })] : []
}

export async function chooseScope(
  change: { files: readonly FileWithRows[]; hasAllFiles: boolean },
  settings: ReviewSettings,
  ask: AskAboutSize | undefined,
): Promise<ReviewScope> {
  const isInFocus = globMatcherOf(settings.paths.length > 0 ? settings.paths : ['.'])
  const ofKind = (kind: FileWithRows['kind']) =>
    change.files.filter((file) => file.kind === kind && isInFocus(file.path))
  const files = ofKind('text')
  const size = sizeOf(files)
  const limits = { files: settings['max-files'], lines: settings['max-lines'] }
  const isLarge = !settings['allow-large'] && (size.files > limits.files || size.lines > limits.lines)
  const paths = files.map(({ path }) => path)
  const choice = isLarge ? ((await ask?.(size, paths)) ?? 'stop') : 'go on'
  if (typeof choice === 'object') return chooseScope(change, { ...settings, ...choice }, ask)

  const gaps = [
    ...(choice === 'stop' ? [say.overLimit(limits)] : []),
    ...named(say.unreadable, ofKind('unreadable')),
    ...(change.hasAllFiles ? [] : [say.unlisted()]),
  ]
  const outOfFocus = change.files.filter(({ path }) => !isInFocus(path))
  const seen = [
    say.size(size),
    ...gaps,
    ...named(say.binary, ofKind('binary')),
    ...named(say.generated, ofKind('generated')),
    ...named(say.outOfFocus, outOfFocus),
  ]
  const answers = seen.map((evidence) =>
    gaps.length > 0 ? unknown(evidence, { lasting: true }) : pass(evidence),
  )
  const focus = settings.paths
  if (choice === 'stop') return { files: [], focus, obstacle: say.tooLarge(), answers }
  return {
    files,
    focus,
    obstacle: files.length === 0 ? say.nothingToRead() : undefined,
    answers,
  }
}
