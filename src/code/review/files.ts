// The changed files, each with its rows or the reason why it has none.
import type { ReviewSettings } from '../../policy/review-settings.js'
import { generatedPaths, hasBanner } from './generated.js'
import { rowsBetween, rowsOfPatch, type DiffRow } from './rows.js'
import type { ReviewedFile, ChangeSource, Difference } from './source.js'

export interface FileWithRows extends ReviewedFile {
  kind: 'text' | 'binary' | 'generated' | 'unreadable'
  rows: DiffRow[]
}

type Content = Pick<FileWithRows, 'kind' | 'rows'>

/** Each costs two file reads. */
const MOST_REBUILT = 400

/** GitHub sends no patch for a binary file, a bare rename or a large change. The two versions tell which. */
async function rebuild(source: ChangeSource, mergeBase: string, file: ReviewedFile): Promise<Content> {
  const nothing = { isBinary: false, text: '' }
  const [before, after] = await Promise.all([
    file.status === 'added' ? nothing : source.fileAt(mergeBase, file.previousPath),
    file.status === 'removed' ? nothing : source.fileAt(source.head, file.path),
  ])
  if (before?.isBinary || after?.isBinary) return { kind: 'binary', rows: [] }
  if (before?.text === undefined || after?.text === undefined) return { kind: 'unreadable', rows: [] }
  return { kind: 'text', rows: rowsBetween(before.text, after.text) }
}

export async function readFiles(
  source: ChangeSource,
  { files, mergeBase }: Difference,
  settings: ReviewSettings,
): Promise<FileWithRows[]> {
  const [attributes] = await source.standards(['.gitattributes'])
  const isGenerated = generatedPaths(attributes?.text ?? '', settings['ignore-paths'])
  let rebuilt = 0

  async function contentOf(file: ReviewedFile): Promise<Content> {
    if (isGenerated(file.path)) return { kind: 'generated', rows: [] }
    if (file.patch !== undefined) return { kind: 'text', rows: rowsOfPatch(file.patch) }
    return ++rebuilt > MOST_REBUILT ? { kind: 'unreadable', rows: [] } : rebuild(source, mergeBase, file)
  }

  return Promise.all(
    files.map(async (file): Promise<FileWithRows> => {
      const content = await contentOf(file)
      const isBannered = hasBanner(content.rows, file.status === 'added')
      return isBannered ? { ...file, kind: 'generated', rows: [] } : { ...file, ...content }
    }),
  )
}
