// Whether a file says that a program writes it. What is merged into such a file is lost at the next run.
import type { ParsedMarkdown } from './parsed.js'

const HEAD = { lines: 200, characters: 20_000 }

const FILE = String.raw`(?<!(?:table of contents|toc|index|section|badges?) (?:of|in|for) (?:this |the )?)(?:(?:this|the) (?:file|list|document|page)|(?:this |the )?readme(?:\.md)?)`
const HOW = String.raw`(?:(?:\w+ly|now|auto|machine)[- ]?)`
/** Behind "the file" or "the list", these make it another file, or a part of this one. */
const OF_IT = String.raw`['’]s| of\b| [\w-]+[./]\w| (?:title|format|formatting|structure|layout|order|header|headings?|template)\b`
const NOTICE = new RegExp(
  [
    String.raw`${FILE} (?:is|was|has been|gets|will be) ${HOW}*(?:(?:re)?generated|overwritten)(?! by (?:the |its )?(?:community|users|contributors))`,
    String.raw`${FILE} (?:is|was) (?:automatically |auto-?)(?:built|compiled|created|rendered)`,
    String.raw`this is an? ${HOW}*generated (?:file|list|document|page|readme)`,
    String.raw`(?:do not|don['’]?t|never) ${HOW}?(?:edit|update|modify|change) ${FILE}\b(?!${OF_IT})`,
    String.raw`(?:diese datei|ce fichier|este (?:archivo|arquivo)|этот файл).{0,40}(?:generiert|généré|generado|gerado|генерир)`,
    String.raw`(?:[本此该]文[件档]|このファイル|이 파일|readme).{0,30}(?:自[动動]生成|자동 ?생성)`,
  ].join('|'),
  'i',
)

/** These need not name the file, but then they must not speak of a part, such as the contents. */
const IN_TEXT =
  /^\W*auto(?:matically)?[- ]?generated (?:from|by)\b|(?<!\b(?:you|we|they|i|that|which|who|people|users) )(?:do not|don['’]?t) edit (?:directly|by hand|manually)(?! (?:the|any|your) )|(?:changes|edits) (?!(?:\w+ )?(?:to|in|on) (?!this|it\b|readme|the (?:file|list|readme)))(?:\w+ ){0,4}will be (?:overwritten|lost)/i
const IN_COMMENT = new RegExp(
  String.raw`${IN_TEXT.source}|^\W*(?:auto(?:matically)?[- ]?|code )?generated\b|(?:do not|don['’]?t) edit(?! (?:the|any|your|other) )|请勿(?:手动|直接)`,
  'i',
)
const PART =
  /\b(?:section|block|part|table|toc|doctoc|contents?|index|badges?|contributors|start|begin|end)\b(?!\.\w)/i
const COMMENT = /<!--(.{0,500}?)-->|\[(?:\/\/|comment)\]: (?:#|<>) \((.{0,500}?)\)/g

const WHOLE = new RegExp(
  String.raw`${FILE}\b(?!${OF_IT})|\b(?:entries|everything)\b|^\W*(?:this|it|note|notice|warning|important|attention|caution|tip|info|(?:auto-?)?generated.*)\W*$`,
  'i',
)
/** What a sentence speaks of: "The lock file is…", "Translations: …", "A script writes stats.json." */
const TOPIC = [
  /\b(?:writes|generates|builds|updates|maintains|creates) ([^,;:]{1,80}?)(?:[.,;:!](?: |$)|$| from )/i,
  /^(?:\W*(?:note|warning|important)\W+)?(.{1,80}?)(?: (?:is|are|was|were|gets?|comes?)\b|: | [-–—] )/i,
]

/** Without a topic, a notice is taken for the file's own: to hold a change costs less than to lose it. */
function speaksOfAnother(leadIn: string): boolean {
  const topics = leadIn
    .split(/(?<=[.!]) (?=.)/)
    .flatMap((sentence) => TOPIC.map((topic) => topic.exec(sentence)?.[1]).find(Boolean) ?? [])
    .filter((topic) => /\p{L}/u.test(topic))
  return topics.length > 0 && !topics.some((topic) => WHOLE.test(topic))
}

/** `text` as far as the first sentence that fits `notice`, if that is about the whole file. */
function bareNoticeIn(text: string, notice: RegExp): string[] {
  const sentences = text.trim().split(/(?<=[.!]) /)
  const said = sentences.slice(0, sentences.findIndex((it) => notice.test(it)) + 1).join(' ')
  const leadIn = said.slice(0, said.search(notice))
  return said && !PART.test(said) && !speaksOfAnother(leadIn) ? [said] : []
}

function noticeAtHead(list: ParsedMarkdown): string | undefined {
  const isEntry = (line: string, at: number) => list.itemAt(at) !== undefined && line.includes('](')
  // A block of code that names its language is an example of something else.
  const examples = list.tokens.flatMap(({ type, info, map }) =>
    type === 'fence' && info && map ? [map] : [],
  )
  const lines = list.lines
    .slice(0, HEAD.lines)
    .filter((line, at) => !isEntry(line, at) && !examples.some(([first, end]) => first <= at && at < end))
    .join('\n')
    .slice(0, HEAD.characters)
    .replace(/[*`]|\b_|_\b/g, '')
  const head = lines.replace(/\s+/g, ' ')
  const bare = [
    ...[...head.matchAll(COMMENT)].flatMap(([, html, link]) => bareNoticeIn(html ?? link ?? '', IN_COMMENT)),
    ...lines.split(/\n\s*\n/).flatMap((paragraph) => bareNoticeIn(paragraph.replace(/\s+/g, ' '), IN_TEXT)),
  ]
  return NOTICE.exec(head)?.[0] ?? bare[0]
}

const known = new WeakMap<ParsedMarkdown, string | undefined>()

/** The words that say so. Each entry that changes asks for them. */
export function generatedNoticeOf(list: ParsedMarkdown): string | undefined {
  if (!known.has(list)) known.set(list, noticeAtHead(list))
  return known.get(list)
}
