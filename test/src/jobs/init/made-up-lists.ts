// Lists of any size and style, whose names are in no order unless a test sorts them.
import { parse } from 'yaml'
import { init } from '../../../../src/jobs/init/init.js'
import { scratchFolder } from '../../../support/scratch-clone.js'

const letter = (at) => String.fromCharCode(97 + (at % 26))

export const nameAt = (at) => `${letter(at * 15).toUpperCase()}${letter(at)}weed${at}`

export const linkAt = (at) => `[${nameAt(at)}](https://github.com/seedlings/weed${at})`

export const plainAt = (at) => `- ${linkAt(at)} - Helps a garden grow.`

export const siteAt = (at) => `- [${nameAt(at)}](https://weed${at}.example.com) - Grows.`

export const sorted = (lines) => lines.toSorted((a, b) => a.localeCompare(b, 'en'))

export const linesOf = (size, lineAt, from = 0) => Array.from({ length: size }, (_, at) => lineAt(from + at))

export function listOf(sections) {
  const contents = Object.keys(sections).map((heading) => `- [${heading}](#${heading.replace(/\W/g, '-')})`)
  const bodies = Object.entries(sections).map(([heading, lines]) => `## ${heading}\n\n${lines.join('\n')}\n`)
  return ['# Garden\n', `## Contents\n\n${contents.join('\n')}\n`, ...bodies].join('\n')
}

/** What `init` learns from a folder, with the policy parsed. */
export async function learntIn(directory, options = {}) {
  const result = await init(directory, { print: true, ...options })
  return { ...result, list: undefined, translations: undefined, ...parse(result.policy), path: result.list }
}

export const learntFrom = (files, options) => learntIn(scratchFolder(files).path, options)

export const learnt = (sections) => learntFrom({ 'README.md': listOf(sections) })
