// Makes the mends in the list as it is now. Each is made in the list and in all its translations, or nowhere.
import { allUrlsOf } from '../../../../rules/model/entry.js'
import type { ListedEntry } from '../../../../rules/model/list.js'
import { withFixes, type Fix } from '../../../list/fix.js'
import { isBlank } from '../../../list/lines.js'
import type { ListDocument } from '../../../list/formats/markdown/document.js'
import { generatedNoticeOf } from '../../../list/formats/markdown/generated.js'
import { hasNested } from '../../../list/formats/markdown/isolation.js'
import { withUrls } from '../../../list/formats/markdown/relink.js'
import type { ReadFile } from '../read-list.js'
import type { PlannedMend } from './plan.js'

export interface Mended {
  made: PlannedMend[]
  /** Those that change, each with its new text. */
  files: { path: string; mode: string; text: string }[]
}

interface Line {
  file: ReadFile
  listed: ListedEntry
}

type Edit = Fix & { file: ReadFile }

function byPrimaryUrl(files: readonly ReadFile[]): Map<string | undefined, Line[]> {
  const lines = new Map<string | undefined, Line[]>()
  for (const file of files)
    for (const listed of file.document.entries)
      lines.set(listed.urls[0], [...(lines.get(listed.urls[0]) ?? []), { file, listed }])
  return lines
}

/** `namesakes` share the entry's primary link. Where the list has several, the other links tell whose a translation is. */
function linesOf(mend: PlannedMend, namesakes: readonly Line[]): Line[] {
  const originals = namesakes.filter(({ file }) => !file.isTranslation)
  const own = originals.filter(
    (it) => it.file.path === mend.file && it.listed.read()?.source === mend.entry.source,
  )
  const linksOf = (line: Line | undefined) => line?.listed.urls.toSorted().join(' ')
  const repeatsIt = (line: Line) => originals.length === 1 || linksOf(line) === linksOf(own[0])
  return own.length > 0 ? [...own, ...namesakes.filter((it) => it.file.isTranslation && repeatsIt(it))] : []
}

function removal(document: ListDocument, line: number): Fix[] | undefined {
  const item = document.itemAt(line - 1)
  if (!item || hasNested(document.tokens, item)) return undefined
  const isSetOff = [line - 2, line].every((at) => isBlank(document.lines[at] ?? 'none'))
  return [line, ...(isSetOff ? [line + 1] : [])].map((at) => ({ kind: 'remove', line: at }))
}

function relink(document: ListDocument, listed: ListedEntry, { findings }: PlannedMend): Fix[] | undefined {
  const entry = listed.read()
  if (!entry) return undefined
  const urls = allUrlsOf(entry).map((url) => findings.find((finding) => finding.url === url)?.to ?? url)
  const text = withUrls(entry, urls)
  if (text === entry.source) return []
  const reread = text !== undefined && document.readLine(text)
  const isConfirmed = reread && allUrlsOf(reread).join(' ') === urls.join(' ')
  return isConfirmed ? [{ kind: 'replace', line: listed.line, text }] : undefined
}

/** Gives `undefined` unless every file reads back as meant. */
function textsAfter(edits: readonly Edit[]): Mended['files'] | undefined {
  const texts: Mended['files'] = []
  for (const file of new Set(edits.map((edit) => edit.file))) {
    // Two entries that are alike in every letter ask for the same edits.
    const own = new Map(edits.flatMap((edit) => (edit.file === file ? [[edit.line, edit]] : [])))
    const fixed = withFixes(file.document, [...own.values()])
    if (!fixed) return undefined
    texts.push({ path: file.path, mode: file.mode, text: fixed.text })
  }
  return texts
}

export function applyMends(files: readonly ReadFile[], mends: readonly PlannedMend[]): Mended {
  const index = byPrimaryUrl(mends.length > 0 ? files : [])
  const writable = new Set(files.filter((file) => file.isUtf8 && !generatedNoticeOf(file.document)))
  const editsOf = (mend: PlannedMend): Edit[] => {
    const edits = linesOf(mend, index.get(mend.url) ?? []).map(({ file, listed }) => {
      if (!writable.has(file)) return undefined
      const fixes =
        mend.kind === 'remove' ? removal(file.document, listed.line) : relink(file.document, listed, mend)
      return fixes?.map((fix) => ({ ...fix, file }))
    })
    return edits.every((some) => some !== undefined) ? edits.flat() : []
  }
  const possible = mends
    .map((mend) => ({ mend, edits: editsOf(mend) }))
    .filter(({ edits }) => edits.length > 0)

  let [accepted, texts]: [typeof possible, Mended['files']] = [[], []]
  // Halving finds the few that would disturb their neighbours, without a parse for each.
  function accept(some: typeof possible): void {
    const together = [...accepted, ...some]
    const result = textsAfter(together.flatMap(({ edits }) => edits))
    if (result) [accepted, texts] = [together, result]
    else if (some.length > 1) [some.slice(0, some.length >> 1), some.slice(some.length >> 1)].forEach(accept)
  }
  accept(possible)
  return { made: accepted.map(({ mend }) => mend), files: texts }
}
