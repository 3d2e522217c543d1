// Where a page sends its reader on to, without an HTTP redirect.
import type { WebPage } from './page.js'

/** A later refresh is a session that times out. */
const LONGEST_DELAY_SECONDS = 30
const REFRESH = /^\s*([\d.]+)\s*[;,\s]\s*(?:url\s*=\s*)?(?:'([^']*)|"([^"]*)|(.+))/i

const LONGEST_SCRIPT = 600
const ON_ITS_OWN =
  /(?:window\.)?(?:onload=|setTimeout\(|addEventListener\(["'](?:load|DOMContentLoaded)["'],)|document\.(?=add)|\(?function\(\)\{|\(\)=>\{?|<!--/g
const ONLY_LEAVES =
  /^(?:(?:window|document|top|self|parent)\.)*location(?:(?:\.href)?=|\.(?:replace|assign)\()(["'`])([^"'`]+)\1(?:\+(?:window\.)?location\.(?:search|hash))*[\d,;(){}/>-]*$/

function refreshTarget(content: string): string | undefined {
  const [, delay, ...spellings] = REFRESH.exec(content.slice(0, 4096)) ?? []
  return Number(delay) <= LONGEST_DELAY_SECONDS ? spellings.find(Boolean)?.trim() : undefined
}

/** No script is run, so only one that does nothing but leave is believed. One with a condition is not. */
function scriptTarget(script: string): string | undefined {
  if (script.length > LONGEST_SCRIPT) return undefined
  return ONLY_LEAVES.exec(script.replace(/\s/g, '').replace(ON_ITS_OWN, ''))?.[2]?.replaceAll('\\/', '/')
}

const withoutFragment = ({ origin, pathname, search }: URL) => origin + pathname + search

/** A page that reloads itself, or opens an app, stays where it is. */
export function forwardOf(page: WebPage, refreshHeader: string, url: URL): string | undefined {
  return [refreshTarget(page.refresh ?? refreshHeader), ...page.scripts.map(scriptTarget)].find((target) => {
    if (!target || !URL.canParse(target, url.href)) return false
    const next = new URL(target, url)
    return /^https?:$/.test(next.protocol) && withoutFragment(next) !== withoutFragment(url)
  })
}
