import type { Entry } from '../model/entry.js'
import type { Evidence } from '../model/evidence.js'
import { answersOf, type Facts } from '../model/facts.js'
import { holds } from '../model/ledger.js'
import { answerForVisit } from '../model/visit.js'

/** So that one line cannot send the runner round the web. */
const MOST_TRIED = 3

/** The entry's line with `https://` for each `http://` that is at fault, if all of them answer so. */
export async function withHttps(
  { source }: Entry,
  faults: readonly Evidence[],
  facts: Facts,
): Promise<string | undefined> {
  const urls = faults.flatMap(({ code, data: { url } }) =>
    code === 'notHttps' && typeof url === 'string' && url.startsWith('http://') ? url : [],
  )
  if (urls.length === 0 || urls.length > MOST_TRIED) return undefined
  const secure = (url: string) => url.replace('http:', 'https:')
  const answers = await Promise.all(
    urls.map(secure).map((url) => answersOf(async () => answerForVisit(url, await facts.visit(url)))),
  )
  return answers.flat().some(holds)
    ? undefined
    : urls.reduce((line, url) => line.replace(`](${url}`, () => `](${secure(url)}`), source)
}
