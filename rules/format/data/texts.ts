// What no text of an entry may hold, since a generator may put any of them into Markdown or HTML as it is.
import type { DataEntry } from '../../model/data-entry.js'
import type { Entry } from '../../model/entry.js'
import { invisibleFaults, misleads, typesettingFaults, urlFaults } from '../content.js'
import { sayOfFormat as say, type Faults } from '../messages.js'
import type { Shape } from '../shape.js'
import type { Customs, FieldCustom } from './customs.js'
import { sayOfData } from './messages.js'

/** A tag, even one that is left open for the page to close, and a comment or a declaration. */
const HTML = /<\/?[a-z][a-z\d-]*(?:[\s/][^<>]*)?>|<[a-z][a-z\d-]*[\s/][^<>=]*=|<[!?][-[a-z]/gi
const SCRIPT_ADDRESS = /(?<![\w/.-])(?:(?:javascript|vbscript):\S|data:\w+\/|file:\/)\S*/gi
const LINK = /(!?)\[([^[\]]*)\]\(\s*([^\s)]*)(\s+["'(])?/g
/** The end of a link that another text began, a definition, and an entry on a later line. */
const STRAY_MARKUP = /\]\(|!\[|^[ \t]*\[[^\]]+\]:|\n\s*(?:[-*+|]|\d+[.)])\s*\[.*/m
const ENTRY_WITHIN = /[.!?]\s+[-*+]\s+\[([^[\]]*)\]\(/
/** Any other may spell a character that the guards would refuse. */
const ENTITY = /&(?!(?:amp|lt|gt|quot|apos|nbsp|#39);)(?:#x?[\da-f]+|[a-z][a-z\d]{1,30});/i
const FORMULA = /^\s*(?:[=@]|[-+](?![\d.,]*$))/
const NEARLY_ALL = 0.9

function* markupFaults(text: string, path: string): Faults {
  for (const [html] of text.matchAll(HTML)) yield say.html({ text: html })
  for (const [url] of text.matchAll(SCRIPT_ADDRESS)) yield say.notHttps({ url })
  for (const [, image, label = '', url = '', title] of text.matchAll(LINK)) {
    if (image) yield say.image({ url })
    else if (!/^https?:/i.test(url)) yield say.notHttps({ url })
    else if (title) yield say.hoverText({ text })
    else if (label.trim() === '') yield say.emptyLink({ url })
    else if (misleads({ text: label, url })) yield say.misleadingLabel({ label, url })
    else yield* urlFaults(url)
  }
  const [stray] = STRAY_MARKUP.exec(text.replace(LINK, '[$2] (')) ?? ENTITY.exec(text) ?? []
  const [, label] = ENTRY_WITHIN.exec(text) ?? []
  if (label !== undefined && !stray) yield say.secondEntry({ label })
  if (stray) yield sayOfData.markup({ path, text: stray.trim() })
}

function* faultsOfText(text: string, path: string, custom: FieldCustom | undefined, shape: Shape): Faults {
  const [length, limit] = [Array.from(text).length, shape['max-length']]
  if (length > limit) {
    yield sayOfData.longText({ path, length, limit })
    return
  }
  if (text.trimEnd().includes('\n') && !(custom?.hasLineBreaks ?? path !== ''))
    yield sayOfData.lineBreak({ path })
  yield* typesettingFaults(text)
  yield* markupFaults(text, path)
}

const holdsAddresses = (custom: FieldCustom | undefined) =>
  custom !== undefined && custom.addresses > 0 && custom.addresses >= custom.texts * NEARLY_ALL

export function* textFaults(entry: Entry, data: DataEntry, { fields }: Customs, shape: Shape): Faults {
  const values = [...data.keys(), ...data.values()].filter(({ type, text }) => type === 'text' && text !== '')
  // A key or a file's name may be shown too.
  const others = [entry.name, ...data.sections, ...data.values().map(({ key }) => key)]
  const named = others.filter((text) => !values.some((value) => value.text.trim() === text))
  const texts = [...values, ...[...new Set(named)].map((text) => ({ path: '', text }))]
  for (const { path, text } of texts) yield* faultsOfText(text, path, fields.get(path), shape)
  for (const { path, text } of data.header === undefined ? [] : values) {
    const [sign] = FORMULA.exec(text) ?? []
    if (sign) yield sayOfData.formula({ path, text: sign })
  }
  const whole = values.filter(({ path }) => holdsAddresses(fields.get(path))).map(({ text }) => text.trim())
  for (const url of new Set([...entry.urls, ...whole])) yield* urlFaults(url)
  const all = [entry.source.replaceAll('\t', ' '), ...texts.map(({ text }) => text)].join(' ')
  yield* invisibleFaults(all.replace(/\r?\n/g, ' '))
}
