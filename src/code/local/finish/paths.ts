import type { LocalSettings } from '../../../policy/local-settings.js'
import { matcherOf } from '../../review/globs.js'

export const testsAmong = (paths: readonly string[], settings: LocalSettings): string[] =>
  paths.filter(matcherOf(settings['test-paths']))

export function hasRuntimeFile(paths: readonly string[], settings: LocalSettings): boolean {
  const isInert = matcherOf([...settings['test-paths'], ...settings['doc-paths']])
  return !paths.every(isInert)
}
