// What differs between two versions of a data file, apart from its entries.
import type { Unexplained } from '../../../rules/model/submission.js'
import { invisiblesIn } from '../../../rules/model/visible-text.js'
import type { Range } from '../hunks.js'
import type { DataFile } from './file.js'
import type { DataRecord } from './record.js'

/** The text between two entries that stay, with the entries in it that go or come. */
export interface Stretch extends Range {
  file: DataFile
  records: DataRecord[]
}

interface Scrap {
  text: string
  offset: number
  /** How many of the stretch's entries stand before it. */
  after: number
}

const COMMENT_BEHIND = /^[ \t]*(?:,[ \t]*)?#[^\r\n]*/

/** Its lines outside the entries, without the spaces and commas that come and go with one. */
export function scrapsOf({ file, records, start, end }: Stretch): Scrap[] {
  return [...records, undefined].flatMap((record, after) => {
    const from = records[after - 1]?.slot.end ?? start
    const gap = file.text.slice(from, record?.slot.start ?? end)
    const comment = (after > 0 && file.rules.syntax.hasComments && COMMENT_BEHIND.exec(gap)?.[0]) || ''
    const skipped = invisiblesIn(comment.replaceAll('\t', ' ')).length === 0 ? comment.length : 0
    return Array.from(gap.slice(skipped).matchAll(/[^ \t\r\n,](?:[^\r\n]*[^ \t\r\n,])?/g), (match) => ({
      text: match[0],
      offset: from + skipped + match.index,
      after,
    }))
  })
}

const joined = (scraps: readonly Scrap[]) => scraps.map(({ text }) => text).join('')

function textChange(before: Stretch, after: Stretch): Unexplained | undefined {
  const [old, fresh] = [scrapsOf(before), scrapsOf(after)]
  if (joined(old) === joined(fresh)) return undefined
  const at = Math.max(
    0,
    [...fresh, undefined].findIndex((scrap, index) => scrap?.text !== old[index]?.text),
  )
  const isRemoved = !fresh[at] || fresh.length < old.length
  const [{ file }, { text = '', offset = 0 } = {}] = isRemoved ? [before, old[at]] : [after, fresh[at]]
  return { cause: 'outsideEntries', file: file.path, line: file.lineAt(offset), text, isRemoved }
}

/** Editors add and drop the line break at a file's end unasked. */
const textOf = ({ file, start, end }: Stretch) =>
  end === file.text.length ? file.text.slice(start).replace(/\r?\n$/, '') : file.text.slice(start, end)

export function changeOutside(before: Stretch, after: Stretch): Unexplained | undefined {
  if (before.records.length + after.records.length > 0) return textChange(before, after)
  if (textOf(before) === textOf(after)) return undefined
  const { file, start } = after
  return textChange(before, after) ?? { cause: 'whiteSpace', file: file.path, line: file.lineAt(start) }
}
