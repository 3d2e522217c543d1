// One page comes in several languages and versions. A link that names none serves every reader, and stays current.

const LANGUAGES =
  'ar|bg|bn|br|ca|cn|cs|da|de|el|en|es|et|fa|fi|fr|he|hi|hr|hu|id|it|ja|jp|ko|kr|lt|lv|nb|nl|no|pl|pt|ro|ru|sk|sl|sr|sv|th|tr|tw|uk|us|vi|zh'
const LANGUAGE = new RegExp(`^(?:${LANGUAGES})(?:[-_](?:[a-z]{2}|han[st]|419)){0,2}$`)
const VERSION = /(?:^|[@_-])(?:v\d+(?:\.\w+)*|\d+\.(?:\d+|x)[\w.-]*)$|^\d{1,2}$/
const MOVING_VERSION = /^(?:latest|stable|current|release|master|main|dev|nightly)$/

const partsOf = ({ pathname }: URL) => pathname.toLowerCase().split('/').filter(Boolean)

/** As a folder, the first label of the host, or a part of the file's name. */
function languagesOf(url: URL): string[] {
  const labels = url.hostname.split('.').slice(0, -2)
  const inName = partsOf(url).at(-1)?.split('.').slice(1, -1) ?? []
  return [...labels.slice(0, 1), ...partsOf(url), ...inName].filter((part) => LANGUAGE.test(part))
}

/** `to` is in a language that `from` did not ask for. */
export const namesLanguage = (from: URL, to: URL): boolean =>
  languagesOf(to).some((language) => !languagesOf(from).includes(language))

/** `to` is of one version, and `from` was of whichever is the newest. */
function namesVersion(from: URL, to: URL): boolean {
  const [was, is] = [partsOf(from), partsOf(to)]
  const moves = (parts: string[]) => parts.some((part) => MOVING_VERSION.test(part))
  const added = is.filter((part) => !was.includes(part))
  if (moves(was) && !moves(is)) return added.some((part) => /\d/.test(part))
  return !was.some((part) => VERSION.test(part)) && added.some((part) => VERSION.test(part))
}

export const isVariant = (from: URL, to: URL): boolean => namesLanguage(from, to) || namesVersion(from, to)

/** `to` is the same page in one language or version, so `from` has not moved at all. */
export function isOnlyVariant(from: URL, to: URL): boolean {
  const rest = (url: URL) =>
    partsOf(url).filter((part) => ![LANGUAGE, VERSION, MOVING_VERSION].some((kind) => kind.test(part)))
  return from.origin === to.origin && isVariant(from, to) && rest(from).join('/') === rest(to).join('/')
}
