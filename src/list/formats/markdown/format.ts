import type { ListFormat } from '../../format.js'
import { LIMITS } from '../../limits.js'
import { obstacleIn } from '../../unreadable.js'
import { MarkdownDocument } from './document.js'
import { readLine } from './read-line.js'

export const markdown: ListFormat = {
  mostBytes: LIMITS.listBytes,
  read: (path, text) => obstacleIn([text]) ?? new MarkdownDocument(text, path),
  entryInLine: (line) => readLine(line),
}
