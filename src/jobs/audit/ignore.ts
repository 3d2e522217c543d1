import { deniedAddress } from '../../../rules/links/deny.js'
import { identityOf } from '../../../rules/model/identity.js'

/** A host covers every name below it. A URL covers that page alone, in any spelling. */
export function ignoring(patterns: readonly string[]): (url: string) => boolean {
  const hosts = patterns.filter((pattern) => !pattern.includes('/'))
  const pages = new Set(
    patterns
      .filter((pattern) => pattern.includes('/'))
      .map((pattern) => identityOf(pattern.includes('://') ? pattern : `https://${pattern}`).page),
  )
  return (url) =>
    (hosts.length > 0 && deniedAddress(url, hosts) !== undefined) ||
    (pages.size > 0 && pages.has(identityOf(url).page))
}
