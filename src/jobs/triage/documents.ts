// One Markdown file for each open pull request, in the folder that says whose turn it is.
import { readdir, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { rowsWith } from '../../../rules/model/ledger.js'
import type { Verdict } from '../../../rules/model/verdict.js'
import { writeAtomically } from '../../io/disk/atomic-write.js'
import { authorItemBlocks, outputBlocks } from '../../report/author-items.js'
import { forMarkdown } from '../../report/escape.js'
import { ledgerAsMarkdown } from '../../report/summary.js'
import { MEANINGS } from '../../report/wording.js'
import { messageOf, RunError } from '../../run-error.js'
import type { Assessment } from './assessment.js'
import { authorItems } from './rows.js'
import { questionOf } from './questions.js'
import { maintainerAction, recommendationText } from './maintainer-actions.js'

const FOLDERS = ['action-required', 'no-action'] as const

const folderOf = (verdict: Verdict) =>
  ['close', 'human', 'merge'].includes(verdict) ? 'action-required' : 'no-action'

export function confidenceOf({ verdict, ledger, usedModel }: Assessment): 'high' | 'medium' | 'low' {
  if (verdict === 'human' || verdict === 'pending') return 'low'
  return usedModel || ledger.some((row) => row.status === 'unknown') ? 'medium' : 'high'
}

const section = (heading: string, blocks: readonly string[]) => [
  `## ${heading}`,
  ...(blocks.length > 0 ? blocks : ['Nothing.']),
]

function forMaintainer(assessment: Assessment): string[] {
  const action = maintainerAction(assessment)
  const question = questionOf(assessment)
  const open = assessment.verdict === 'rework' ? rowsWith('human', assessment.ledger) : []
  return [
    ...(action ? [`**${action.verb}**: ${forMarkdown(action.why)}`] : []),
    ...open.map((row) => `- ${forMarkdown(row.saw)}`),
    ...rowsWith('human', assessment.ledger).flatMap(outputBlocks),
    ...(question ? [forMarkdown(recommendationText(question))] : []),
  ]
}

export function reportPageOf(assessment: Assessment): string {
  const { pull, home, verdict, ledger, isGated, followUps } = assessment
  const items = authorItemBlocks(authorItems(ledger), assessment.changes)
  const facts = [
    `- Verdict: **${verdict}** (${MEANINGS[verdict]})`,
    `- Confidence: ${confidenceOf(assessment)}`,
    `- Commit: ${pull.head}, against ${home.tip}`,
    `- Author: ${forMarkdown(pull.author)} (${assessment.role})`,
  ]
  const stub = [
    ...(items.length > 0 ? items : rowsWith(verdict, ledger).map(({ saw }) => `- ${forMarkdown(saw)}`)),
    'It stopped at the gate. The change itself was not checked.',
  ]
  const body = isGated
    ? section('What stops it', stub)
    : [
        ...section('Action items for the author', items),
        ...section('For the maintainer', forMaintainer(assessment)),
        ...(followUps.length > 0
          ? section(
              'Follow-ups',
              followUps.map(({ title }) => `- ${forMarkdown(title)}`),
            )
          : []),
        ...section('What was and was not checked', [ledgerAsMarkdown(ledger)]),
      ]
  const heading = `# [#${pull.number}](${encodeURI(pull.url)}) ${forMarkdown(pull.title)}`
  return `${[heading, facts.join('\n'), ...body].join('\n\n')}\n`
}

export class Documents {
  constructor(readonly directory: string) {}

  async #guarded(work: () => Promise<void>): Promise<void> {
    await work().catch((error: unknown) => {
      throw new RunError(
        `The documents could not be written (${messageOf(error)}). Set \`report-dir\` to a folder that can be.`,
      )
    })
  }

  /** Gives the document's path. */
  async save(assessment: Assessment): Promise<string> {
    const pathIn = (folder: string) => join(this.directory, folder, `${assessment.pull.number}.md`)
    const rightFolder = folderOf(assessment.verdict)
    await this.#guarded(async () => {
      await writeAtomically(pathIn(rightFolder), reportPageOf(assessment))
      for (const folder of FOLDERS) if (folder !== rightFolder) await rm(pathIn(folder), { force: true })
    })
    return pathIn(rightFolder)
  }

  /** Deletes the document of every pull request that is not `open`, and no other file. */
  sweep(open: readonly number[]): Promise<void> {
    return this.#guarded(async () => {
      for (const folder of FOLDERS.map((name) => join(this.directory, name))) {
        const names = await readdir(folder).catch((error: unknown) => {
          if ((error as NodeJS.ErrnoException).code === 'ENOENT') return []
          throw error
        })
        const stale = names.filter((name) => /^\d+\.md$/.test(name) && !open.includes(parseInt(name)))
        for (const name of stale) await rm(join(folder, name), { force: true })
      }
    })
  }
}
