// Makes the mends in the list as it is now. Each is made in the list and in all its translations, or nowhere.
import { badgeAfterRename } from '../../../../rules/link-fix/badge.js'
import { identityOf, repositoryPageOf } from '../../../../rules/model/identity.js'
import type { ListedEntry } from '../../../../rules/model/list.js'
import type { ListEdit } from '../../../list/format.js'
import type { ReadFile } from '../read-list.js'
import type { PlannedMend } from './plan.js'

export interface MendedList {
  made: PlannedMend[]
  /** Those that change, each with its new text. One that is left empty is deleted. */
  files: { path: string; mode: string; text: string }[]
}

interface Line {
  file: ReadFile
  listed: ListedEntry
}

type Edit = Line & { edit: ListEdit }

/** A translation may spell an address otherwise. */
const pageOf = (url = '') => identityOf(url).page

function byPrimaryUrl(files: readonly ReadFile[]): Map<string, Line[]> {
  const lines = new Map<string, Line[]>()
  for (const file of files)
    for (const listed of file.document.entries)
      lines.set(pageOf(listed.urls[0]), [...(lines.get(pageOf(listed.urls[0])) ?? []), { file, listed }])
  return lines
}

/** `namesakes` share the entry's primary link. Where the list has several, the other links tell whose a translation is. */
function linesOf(mend: PlannedMend, namesakes: readonly Line[]): Line[] {
  const originals = namesakes.filter(({ file }) => !file.isTranslation)
  const own = originals.filter(
    (it) => it.file.path === mend.file && it.listed.read()?.source === mend.entry.source,
  )
  const linksOf = (line: Line | undefined) =>
    line?.listed.urls
      .map((url) => pageOf(url))
      .sort()
      .join(' ')
  const repeatsIt = (line: Line) => originals.length === 1 || linksOf(line) === linksOf(own[0])
  return own.length > 0 ? [...own, ...namesakes.filter((it) => it.file.isTranslation && repeatsIt(it))] : []
}

function relink({ file, listed: at }: Line, { findings }: PlannedMend): ListEdit[] | undefined {
  const spelling = (url: string) => (file.isTranslation && !/[?#]/.test(url) ? pageOf(url) : url)
  const badgeIn = (url: string) =>
    findings.flatMap((finding) => {
      const [was, is] = [finding.url, finding.to ?? ''].map((link) => repositoryPageOf(link)?.id)
      return (was && is && at.read()?.images.includes(url) && badgeAfterRename(url, was, is)) || []
    })[0]
  const own = at.read()?.urls
  const urls = own?.map(
    (url) => findings.find((finding) => spelling(finding.url) === spelling(url))?.to ?? badgeIn(url) ?? url,
  )
  if (!urls) return undefined
  return urls.every((url, index) => url === own?.[index]) ? [] : [{ kind: 'set', at, fields: { urls } }]
}

/** Gives `undefined` unless every file reads back as meant. */
function textsAfter(edits: readonly Edit[]): MendedList['files'] | undefined {
  const texts: MendedList['files'] = []
  const byFile = new Map<ReadFile, Map<ListedEntry, ListEdit>>()
  // Two entries that are alike in every letter ask for the same edits.
  for (const { file, listed, edit } of edits)
    byFile.set(file, (byFile.get(file) ?? new Map<ListedEntry, ListEdit>()).set(listed, edit))
  for (const [file, own] of byFile) {
    const fixed = file.document.edit([...own.values()])
    if (!fixed) return undefined
    texts.push({ path: file.path, mode: file.mode, text: fixed.text })
  }
  return texts
}

export function applyMends(files: readonly ReadFile[], mends: readonly PlannedMend[]): MendedList {
  const index = byPrimaryUrl(mends.length > 0 ? files : [])
  const editsOf = (mend: PlannedMend): Edit[] => {
    const edits = linesOf(mend, index.get(pageOf(mend.url)) ?? []).map(({ file, listed }) => {
      if (!file.isUtf8 || file.document.placementOf(listed).generatedNotice !== undefined) return undefined
      const own =
        mend.kind === 'remove' ? [{ kind: 'remove', at: listed } as const] : relink({ file, listed }, mend)
      return own?.map((edit) => ({ edit, file, listed }))
    })
    return edits.every((some) => some !== undefined) ? edits.flat() : []
  }
  const possible = mends
    .map((mend) => ({ mend, edits: editsOf(mend) }))
    .filter(({ edits }) => edits.length > 0)

  let [accepted, texts]: [typeof possible, MendedList['files']] = [[], []]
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
