// `format` for an entry that is kept as data.
import { fail, pass, type Answers } from '../../model/answer.js'
import type { PlacedEntry } from '../../model/change.js'
import type { DataEntry } from '../../model/data-entry.js'
import type { Entry } from '../../model/entry.js'
import { gistOf, type Evidence } from '../../model/evidence.js'
import type { Context } from '../../model/rule.js'
import { securableUrls, secure } from '../https.js'
import { sayOfFormat as say } from '../messages.js'
import { descriptionFaults } from '../prose.js'
import { withFinalMark, wordToCapitalize } from '../repairs.js'
import type { Shape } from '../shape.js'
import { customsOf, type Customs } from './customs.js'
import { fieldFaults } from './fields.js'
import { sayOfData } from './messages.js'
import { textFaults } from './texts.js'

const MOST_FAULTS = 20
const MOST_PATHS = 12
/** GitHub makes a link of it, which no rule has seen. */
const BARE_WWW = /(?<![^\s*_~(])www\.[\w-]+\.[^\s<]*\w/gi

function* proseFaults({ name, description: text, links }: Entry, data: DataEntry, shape: Shape) {
  if (!/[\p{L}\p{N}]/u.test(name)) yield say.noName()
  if (data.mapping.description === undefined) return
  yield* descriptionFaults(text ? [{ kind: 'text', text }] : [], shape)
  for (const [url] of text.matchAll(BARE_WWW)) yield say.notHttps({ url })
  for (const link of shape['description-links'] ? [] : links)
    if (!link.isOwn) yield say.linkInDescription({ label: link.text })
}

export function dataFaultsOf(entry: Entry, customs: Customs, shape: Shape): Evidence[] {
  const { syntax } = entry
  if (syntax.kind !== 'data') return []
  const faults = [
    ...fieldFaults(syntax, customs),
    ...proseFaults(entry, syntax, shape),
    ...textFaults(entry, syntax, customs, shape),
  ]
  return [...new Map(faults.map((fault) => [JSON.stringify(gistOf(fault)), fault])).values()]
}

/** A slip in the policy is not the author's to mend. */
function unmapped(
  { mapping, mapped }: DataEntry,
  { entries, having, fields }: Customs,
): Evidence | undefined {
  const key = (['description', 'section'] as const).find(
    (field) => entries > 0 && mapping[field] !== undefined && !having[field] && mapped[field] === undefined,
  )
  const paths = [...fields].flatMap(([path, { texts }]) => (texts > 0 ? path : [])).slice(0, MOST_PATHS)
  return key && sayOfData.mapsNothing({ key, paths })
}

function mendedDescription(entry: Entry, written: string, faults: readonly Evidence[], shape: Shape): string {
  const has = (...codes: string[]) => faults.some(({ code }) => codes.includes(code))
  const capital =
    has('noCapital') && wordToCapitalize(entry) ? written.charAt(0).toUpperCase() : written.charAt(0)
  const text = capital + written.slice(1)
  // A mark behind an address would be taken for a part of it.
  const mayEnd = has('noFinalMark', 'finalMark') && !/https?:\/\/\S*$/.test(text)
  return (mayEnd ? withFinalMark(text, shape) : undefined) ?? text
}

export async function checkData(
  { entry, readLine }: PlacedEntry,
  { options, facts, submission }: Context<Shape>,
): Promise<Answers> {
  const { syntax } = entry
  if (syntax.kind !== 'data') return []
  const customs = customsOf(submission.list.entries, syntax.mapping)
  const slip = unmapped(syntax, customs)
  if (slip) return fail('human', slip)
  const faults = dataFaultsOf(entry, customs, options)
  if (faults.length === 0) return pass(sayOfData.fieldsFit({ name: entry.name }))

  const insecure = await securableUrls(faults, facts)
  const written = syntax.mapped.description ?? ''
  const description = mendedDescription(entry, written, faults, options)
  const source = syntax.sourceWith({
    urls: entry.urls.map((url) => (insecure.includes(url) ? secure(url) : url)),
    ...(description !== written && { description }),
  })
  const mended = source === undefined || source === entry.source ? undefined : readLine(source)
  const line = mended && dataFaultsOf(mended, customs, options).length === 0 ? mended.source : undefined
  return faults
    .slice(0, MOST_FAULTS)
    .map((fault) => fail('rework', fault, line ? { kind: 'line', line } : undefined))
}
