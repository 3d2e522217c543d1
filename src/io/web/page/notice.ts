// Whether a page says of itself that nothing is there. One that only talks of such things does not.
import { isShort, type WebPage } from './page.js'
import { NOTICES, type NoticeKind } from './wording.js'

const LONGEST_LINE = 240
const MOST_SENTENCES = 40
/** Lines of these kinds, such as "404" or "Coming soon", may well label one part of a healthy page. */
const TERSE = new Set<NoticeKind>(['error-page', 'placeholder', 'bot-wall', 'maintenance'])

const OPENING =
  /^[^\p{L}\d“"]*(?:(?:oops|whoops|sorry|we're sorry|unfortunately|uh oh|error(?= ?:)|(?:as of|on|after) [^,]{4,40}(?:, \d{4})?)[,:!. ]+)*/u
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

function isOfSite({ who }: Notice, listed: URL, url: URL): boolean {
  if (who === undefined || ITSELF.test(who)) return true
  const name = squash(who.replace(/^the | (?:service|project|app|platform|website)$/g, ''))
  const names = [...listed.host.split('.'), ...listed.pathname.split('/', 2)].map(squash)
  return name.length > 3
    ? [listed.host, url.host, ...names].some((known) => squash(known).includes(name))
    : name !== '' && names.includes(name)
}

/** An article has its subject in its address. */
function isArticle({ line, who = '' }: Notice, listed: URL): boolean {
  const words = line.replace(who, '').match(/\p{L}{4,}|\d{3}/gu) ?? []
  return words.some((word) => listed.pathname.toLowerCase().includes(word))
}

/**
 * A short page is a notice if a headline or any sentence is one. A long page must say so of itself, in a
 * headline or its opening. `listed` is the entry's link, and `url` is where it has led.
 */
export function noticeOn(page: WebPage, listed: URL, url: URL): NoticeKind | undefined {
  // A project may be named "404" or "Coming Soon", or be no more than a server's listing of its files.
  const address = squash(listed.host + listed.pathname)
  const isProject = ({ line }: Notice) =>
    address.includes(squash(line)) || (line === 'index of /' && page.hasDownloads)
  const among = (lines: string[]) => lines.flatMap(noticesIn).filter((notice) => !isProject(notice))
  const [inTitle, inHeading] = [among(headlinesOf(page.title)), among(headlinesOf(page.heading))]
  const isOwn = (notice: Notice) => isOfSite(notice, listed, url)

  if (isShort(page)) {
    const isLabel = ({ kind, line }: Notice) =>
      TERSE.has(kind) && page.blocks.length > 2 && /^\w+(?: \w+)?$/.test(line)
    const inText = among(page.blocks.slice(0, MOST_SENTENCES).flatMap(sentencesOf))
    // A site may keep its own heading above the one that says "Not found".
    const below = among(page.headings).filter(
      ({ kind, line }) => kind === 'error-page' && /not found|^404$/.test(line),
    )
    // A form that asks for more than proof of a human is a part of the site.
    const isField = ({ kind }: Notice) => kind === 'bot-wall' && page.fields > 1
    const said = inText.filter((notice) => isOwn(notice) && !isLabel(notice) && !isField(notice))
    return [...inTitle, ...inHeading, ...below, ...said][0]?.kind
  }

  const headlinesAgree = inTitle.length > 0 && (inHeading.length > 0 || !page.heading)
  const opening = page.blocks[page.blocks.indexOf(page.heading) + 1] ?? ''
  return [...inTitle, ...inHeading, ...among(sentencesOf(opening))].find(
    (notice) => isOwn(notice) && (headlinesAgree || !TERSE.has(notice.kind)) && !isArticle(notice, listed),
  )?.kind
}
