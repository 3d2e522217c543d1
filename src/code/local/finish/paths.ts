import type { LocalSettings } from '../../../policy/local-settings.js'
import { globMatcherOf } from '../../review/globs.js'

export const testsAmong = (paths: readonly string[], settings: LocalSettings): string[] =>
  paths.filter(globMatcherOf(settings['test-paths']))

export function hasRuntimeFile(paths: readonly string[], settings: LocalSettings): boolean {
  const isInert = globMatcherOf([...settings['test-paths'], ...settings['doc-paths']])
  return !paths.every(isInert)
}
