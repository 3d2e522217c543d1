// A file of the folder -> what it would bring as a part of the list.
import { answerForUnexplained } from '../../../rules/single-entry/unexplained.js'
import { LIMITS } from '../../list/limits.js'
import { decodeList } from '../../list/locate.js'
import { MarkdownDocument } from '../../list/formats/markdown/document.js'
import { generatedNoticeOf } from '../../list/formats/markdown/generated.js'
import { obstacleIn } from '../../list/unreadable.js'
import { RunError } from '../../run-error.js'
import type { Folder } from './folder.js'
import { samplesOf, type Sample } from './samples.js'

export interface ListCandidate {
  path: string
  samples: Sample[]
  /** The share of its items and paragraphs, by length, that are entries. */
  density: number
  /** The words by which it says that it is generated. */
  generatedNotice: string | undefined
  text: string
}

/** The rules of the repository, its history, and notes for those who keep it. */
const ABOUT_THE_PROJECT =
  /(?:^|\/)(?:\.|(?:change.?log|changes|history|contribut|how.?to(?:[-_.]\w{2,6})?\.|faq|code.of.conduct|licen[cs]e|maintainers|authors|sponsors|backers|claude|(?:issue|pull_request)_template)[^/]*$)|^(?:docs\/)?(?:security|support|agents)\.\w+$/i

const OF_A_PROGRAM = /(?:^|\/)(?:tests?|__\w+__|fixtures|vendor|third.party|node_modules)\//i
const MOST_CANDIDATES = 1000

export const mayBeList = (path: string): boolean =>
  /\.(?:md|markdown)$/i.test(path) && !ABOUT_THE_PROJECT.test(path) && !OF_A_PROGRAM.test(path)

/** An item whose link comes later than this is a sentence that happens to have one. */
const LONGEST_LEAD = 40

const opensWithLink = ({ entry, columns }: Sample) =>
  columns !== undefined || entry.source.trim().slice(0, LONGEST_LEAD).includes('[')

export function candidateOf(path: string, bytes: Uint8Array): ListCandidate {
  const text = decodeList(bytes)
  const obstacle = text === undefined ? undefined : obstacleIn([text])
  if (text === undefined || obstacle?.cause === 'notText')
    throw new RunError(`${path} is not UTF-8 text. Save it as UTF-8, and run again.`)
  if (obstacle) {
    const remedy = obstacle.cause === 'overLimit' ? ' Split it, or give --list.' : ''
    throw new RunError(`${path} cannot be read: ${answerForUnexplained(obstacle, false).saw}.${remedy}`)
  }
  const document = new MarkdownDocument(text, path)
  const samples = samplesOf(document)
  const { items, prose } = document.outline
  const blocks = [
    ...prose.map(({ content }) => content),
    ...items.map(({ line }) => document.lines[line] ?? ''),
  ]
  const lengthOf = (texts: string[]) => texts.reduce((sum, { length }) => sum + length, 0)
  const density =
    lengthOf(samples.filter(opensWithLink).map(({ entry }) => entry.source)) /
    Math.max(1, lengthOf(blocks.filter((block) => !block.includes('](#'))))
  return { path, samples, density, generatedNotice: generatedNoticeOf(document), text }
}

/** As many of `paths` as a list may have. One that cannot be read is no list. */
export async function readCandidates(folder: Folder, paths: readonly string[]): Promise<ListCandidate[]> {
  const wanted = paths.slice(0, MOST_CANDIDATES)
  const contents = await Promise.allSettled(wanted.map((path) => folder.read(path)))
  const candidates: ListCandidate[] = []
  let size = 0
  for (const [at, content] of contents.entries()) {
    try {
      if (content.status === 'rejected') throw content.reason
      size += content.value.length
      if (size > LIMITS.allBytes) break
      candidates.push(candidateOf(wanted[at] ?? '', content.value))
    } catch (error) {
      if (!(error instanceof RunError)) throw error
    }
  }
  return candidates
}
