// What every call is told beside the diff: the repository's standards, and what the change says of itself.
import type { FileWithRows } from './files.js'
import type { ChangeSource, Document } from './source.js'

const CUT = ' [cut]'

export function cutToBytes(text: string, most: number): string {
  const bytes = Buffer.from(text)
  if (bytes.length <= most) return text
  return bytes.toString('utf8', 0, Math.max(0, Math.floor(most) - CUT.length)).replace(/\uFFFD+$/, '') + CUT
}

/** Short documents stay whole, and the long ones share what is left. */
function fairShares(documents: readonly Document[], room: number): string[] {
  const texts = documents.map(({ path, text }) => `From ${path}:\n${text.trim()}`)
  let left = room
  return texts
    .sort((a, b) => a.length - b.length)
    .map((text, index) => {
      const share = cutToBytes(text, left / (texts.length - index))
      left -= Buffer.byteLength(share)
      return share
    })
}

/** `room` is in bytes. */
export function backgroundOf(
  { title, description }: ChangeSource,
  files: readonly FileWithRows[],
  standards: readonly Document[],
  room: number,
): string {
  const about = {
    title: cutToBytes(title, room / 16),
    description: cutToBytes(description, room / 8),
    files: cutToBytes(files.map(({ path }) => path).join(', '), room / 8),
  }
  const pull = `The pull request: ${JSON.stringify(about)}`
  if (standards.length === 0) return pull
  const documents = fairShares(standards, room - Buffer.byteLength(pull)).join('\n\n')
  return `The repository's documented standards:\n<standards>\n${documents}\n</standards>\n\n${pull}`
}
