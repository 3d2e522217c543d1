// A repository at one commit -> the files of its list, parsed.
import { figure } from '../../../rules/model/phrases.js'
import type { Unreadable } from '../../../rules/model/submission.js'
import { misfitAmong, readDocument } from '../../list/documents.js'
import { LIMITS } from '../../list/limits.js'
import { decodeList } from '../../list/locate.js'
import { isUnreadable, type ListDocument } from '../../list/format.js'
import type { Policy } from '../../policy/policy.js'
import { findList, type ListFile } from '../../repository/find-list.js'
import type { RepositoryReader } from '../../repository/reader.js'
import { RunError } from '../../run-error.js'

export interface ReadFile extends ListFile {
  document: ListDocument
  /** Otherwise its text is a guess at its bytes, and must not be written back. */
  isUtf8: boolean
}

function troubleWith(path: string, why: Unreadable): string {
  if (why.cause === 'overLimit')
    return `${path} is over the limit of ${figure(why.limit)} ${why.unit}. Split it, and name the parts under \`list\` in the policy.`
  if (why.cause === 'broken')
    return `${path} cannot be read, on line ${why.line}: ${why.reason}. Mend it, and run again.`
  return `${path} is not text in lines. Save it as UTF-8, with LF or CRLF.`
}

async function readFile(reader: RepositoryReader, file: ListFile): Promise<ReadFile> {
  const bytes = await reader.bytes(file)
  const exact = decodeList(bytes)
  const document = readDocument(file, exact ?? bytes.toString())
  if (isUnreadable(document)) throw new RunError(troubleWith(file.path, document))
  return { ...file, document, isUtf8: exact !== undefined }
}

export async function readList(
  reader: RepositoryReader,
  commit: string,
  policy: Policy,
): Promise<ReadFile[]> {
  const files = await findList(reader, commit, policy)
  if (files.reduce((sum, { size = 0 }) => sum + size, 0) > LIMITS.allBytes)
    throw new RunError(
      `The list is over the limit of ${figure(LIMITS.allBytes)} bytes. Narrow the policy’s globs.`,
    )
  const read = await Promise.all(files.map((file) => readFile(reader, file)))
  const misfit = misfitAmong(read.map((file) => ({ ...file, text: file.document.text })))
  if (misfit) throw new RunError(misfit)
  return read
}
