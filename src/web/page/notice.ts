// Whether a page says of itself that nothing is there. One that only talks of such things does not.
import type { Page } from './read.js'
import { NOTICES, type NoticeKind } from './wording.js'

/** A page with less to read than this is a notice if any sentence is one. A longer one must say so in a headline. */
export const SHORT_PAGE = 600
const LONGEST_LINE = 240
const MOST_SENTENCES = 40

const OPENING =
  /^[^\p{L}\d“"]*(?:(?:oops|whoops|sorry|we're sorry|unfortunately|uh oh|error(?= ?:)|(?:as of|on) [^,]{4,20}(?:, \d{4})?)[,:!. ]+)*/u
const ITSELF =
  /^(?:we|(?:(?:this|the|our|diese[rs]?|der|ce|le|este|el|o|questo|этот) )?(?:web ?site|webseite|site|sitio|service|servicio|serviço|servizio|dienst|proje[ck]t|projet|product|app|platform|company|blog|сервис|сайт|проект))$/

interface Notice {
  kind: NoticeKind
  line: string
  who: string | undefined
}

const squash = (text: string) => text.toLowerCase().replace(/[^\p{L}\d]/gu, '')

function noticesIn(text: string): Notice[] {
  if (text.length > LONGEST_LINE) return []
  const line = text
    .toLowerCase()
    .replaceAll('’', "'")
    .replace(OPENING, '')
    .replace(/[\s.!?…。！\p{Extended_Pictographic}]+$/u, '')
  return NOTICES.flatMap(([kind, patterns]) => {
    const match = patterns.map((pattern) => pattern.exec(line)).find(Boolean)
    return match ? { kind, line, who: match.groups?.who } : []
  })
}

const sentencesOf = (text: string) => text.split(/(?<=[.!?]) |(?<=[。！])/, MOST_SENTENCES)
const headlinesOf = (text: string) => [...new Set([text, ...text.split(/ [-–—|·•»:]+ |[|｜]/, 8)])]

/** `listed` is the entry's link, and `url` is where it has led. */
export function noticeOn(page: Page, listed: URL, url: URL): NoticeKind | undefined {
  const address = squash(listed.host + listed.pathname)
  const isOfItself = ({ who }: Notice) =>
    who === undefined || ITSELF.test(who) || squash(`${listed.host} ${url.host}`).includes(squash(who))
  // A project may be named "404" or "Coming Soon".
  const isNoName = ({ line }: Notice) => !address.includes(squash(line))
  const inTitle = headlinesOf(page.title).flatMap(noticesIn).filter(isNoName)
  const inHeading = headlinesOf(page.heading).flatMap(noticesIn).filter(isNoName)

  if (page.length < SHORT_PAGE) {
    const sentences = page.blocks.slice(0, MOST_SENTENCES).flatMap(sentencesOf).flatMap(noticesIn)
    // "Coming soon" or "404" may label one part of a page that has a headline of its own.
    const isLabel = ({ kind, line }: Notice) =>
      page.blocks.length > 2 &&
      !['for-sale', 'parked', 'suspended'].includes(kind) &&
      /^[\w-]+(?: [\w-]+)?$/.test(line)
    return [
      ...inTitle,
      ...inHeading,
      ...sentences.filter((one) => isOfItself(one) && isNoName(one) && !isLabel(one)),
    ][0]?.kind
  }

  // An article has its subject in its address.
  const isArticle = ({ line, who }: Notice) =>
    line
      .replace(who ?? '', '')
      .match(/\p{L}{4,}|\d{3}/gu)
      ?.some((word) => listed.pathname.toLowerCase().includes(word))
  const isConfirmed = ({ kind }: Notice) =>
    !['error-page', 'placeholder', 'bot-wall', 'maintenance'].includes(kind) ||
    (inTitle.length > 0 && (inHeading.length > 0 || !page.heading))
  return [...inTitle, ...inHeading].find((one) => isOfItself(one) && isConfirmed(one) && !isArticle(one))
    ?.kind
}
