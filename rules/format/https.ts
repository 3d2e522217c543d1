import { showsSamePage } from '../link-fix/same-page.js'
import type { Entry } from '../model/entry.js'
import type { Evidence } from '../model/evidence.js'
import { answersOf, type Facts } from '../model/facts.js'
import { holds } from '../model/ledger.js'
import { answerForVisit } from '../model/visit.js'

/** So that one line cannot send the runner round the web. */
const MOST_TRIED = 3

export const secure = (url: string): string => url.replace('http:', 'https:')

/** Each `http://` address that is at fault, if all of them show the same page under `https://`. */
export async function securableUrls(faults: readonly Evidence[], facts: Facts): Promise<string[]> {
  const urls = faults.flatMap(({ code, data: { url } }) =>
    code === 'notHttps' && typeof url === 'string' && url.startsWith('http://') ? url : [],
  )
  if (urls.length > MOST_TRIED) return []
  const isSafe = async (url: string) => {
    const answers = await answersOf(async () => answerForVisit(url, await facts.visit(secure(url))))
    if (answers.some(holds)) return false
    return answers.some(({ status }) => status === 'skipped') || showsSamePage(url, secure(url), facts)
  }
  return (await Promise.all(urls.map(isSafe))).includes(false) ? [] : urls
}

/** The entry's line with those addresses made secure. */
export async function withHttps(
  { source }: Entry,
  faults: readonly Evidence[],
  facts: Facts,
): Promise<string | undefined> {
  const urls = await securableUrls(faults, facts)
  if (urls.length === 0) return undefined
  return urls.reduce((line, url) => line.replace(`](${url}`, () => `](${secure(url)}`), source)
}
