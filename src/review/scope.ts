// Which files the model reads, settled before anything is spent.
import { pass, unknown, type Answer } from '../../rules/model/answer.js'
import { count } from '../../rules/model/phrases.js'
import type { ReviewSettings } from '../policy/review-settings.js'
import type { FileDiff } from './files.js'
import { matcherOf } from './globs.js'

export interface Size {
  files: number
  lines: number
}

/** What a person says about a change that is over the limits. */
export type SizeChoice = 'go on' | 'stop' | { paths: string[] }

export type AskAboutSize = (size: Size, paths: readonly string[]) => Promise<SizeChoice>

export interface Scope {
  /** None if the change is too large. */
  files: FileDiff[]
  focus: readonly string[]
  /** Why no audit can run, if none can. */
  obstacle: string | undefined
  answer: Answer
}

const MOST_NAMED = 10

export const describeSize = ({ files, lines }: Size): string =>
  `${count(files, 'file')} and ${count(lines, 'changed line')}`

const sizeOf = (files: readonly FileDiff[]): Size => ({
  files: files.length,
  lines: files.reduce((sum, { rows }) => sum + rows.filter(({ sign }) => sign !== ' ').length, 0),
})

function named(label: string, files: readonly FileDiff[]): string[] {
  const more = files.length > MOST_NAMED ? [`and ${files.length - MOST_NAMED} more`] : []
  const names = [...files.slice(0, MOST_NAMED).map(({ path }) => path), ...more]
  return files.length > 0 ? [`${label}: ${names.join(', ')}`] : []
}

export async function chooseScope(
  change: { files: readonly FileDiff[]; hasAllFiles: boolean },
  settings: ReviewSettings,
  ask: AskAboutSize | undefined,
): Promise<Scope> {
  const isInFocus = matcherOf(settings.paths.length > 0 ? settings.paths : ['.'])
  const ofKind = (kind: FileDiff['kind']) =>
    change.files.filter((file) => file.kind === kind && isInFocus(file.path))
  const files = ofKind('text')
  const size = sizeOf(files)
  const limits = { files: settings['max-files'], lines: settings['max-lines'] }
  const isLarge = !settings['allow-large'] && (size.files > limits.files || size.lines > limits.lines)
  const paths = files.map(({ path }) => path)
  const choice = isLarge ? ((await ask?.(size, paths)) ?? 'stop') : 'go on'
  if (typeof choice === 'object') return chooseScope(change, { ...settings, ...choice }, ask)

  const tooLarge = `over the limit of ${describeSize(limits)}: set \`review.allow-large\`, or focus with \`review.paths\``
  const gaps = [
    ...(choice === 'stop' ? [tooLarge] : []),
    ...named('could not be read', ofKind('unreadable')),
    ...(change.hasAllFiles ? [] : ['the change has more files than can be listed']),
  ]
  const outOfFocus = change.files.filter(({ path }) => !isInFocus(path))
  const saw = [
    describeSize(size),
    ...gaps,
    ...named('skipped as binary', ofKind('binary')),
    ...named('skipped as generated', ofKind('generated')),
    ...named('outside the focus', outOfFocus),
  ].join('; ')
  const answer = gaps.length > 0 ? unknown(saw, { lasting: true }) : pass(saw)
  const focus = settings.paths
  if (choice === 'stop') return { files: [], focus, obstacle: 'the change is too large', answer }
  return {
    files,
    focus,
    obstacle: files.length === 0 ? 'no changed file is left to read' : undefined,
    answer,
  }
}
