// What the dashboard shows of one pull request, above its boxes.
import type { ChangeKind } from '../../../../rules/model/change.js'
import { changedUrls } from '../../../../rules/model/entry.js'
import type { Facts } from '../../../../rules/model/facts.js'
import { count } from '../../../../rules/model/phrases.js'
import { describeChanges } from '../../../report/changes.js'
import { forMarkdown } from '../../../report/escape.js'
import type { Recommendation } from '../advice.js'
import type { Decision } from '../decision.js'
import { questionOf } from '../questions.js'
import { awaitsOnlyWord, evidenceOf, rowsWith, tellingParts } from '../rows.js'
import type { ShownChange } from '../shown-change.js'
import { entryAsMarkdown } from './entry.js'
import { dateOf, projectFacts } from './project-facts.js'

/** In the order of the page. A card from `elsewhere` is shown only for a tick on it. */
export const GROUPS = ['ready', 'call', 'manual', 'close', 'elsewhere'] as const

export interface Card {
  number: number
  head: string
  group: (typeof GROUPS)[number]
  /** A tick could merge it. */
  couldLand: boolean
  /** Markdown. */
  text: string
}

const MOST = { changes: 5, reasons: 5, characters: 300 }

const LEADS: Record<ChangeKind, string> = {
  add: 'New in',
  remove: 'Removed from',
  relink: 'New link in',
  edit: 'Edited in',
  move: 'Moved to',
}

const brief = (text: string) =>
  forMarkdown(text.length > MOST.characters ? `${text.slice(0, MOST.characters)}…` : text)

export function groupOf(decision: Decision): Card['group'] {
  if (decision.verdict === 'close') return 'close'
  if (decision.verdict !== 'human') return 'elsewhere'
  if (!decision.couldLand) return 'manual'
  return awaitsOnlyWord(decision.ledger) ? 'ready' : 'call'
}

function versionsOf({ kind, entry, formerEntry }: ShownChange): string[] {
  if (!formerEntry) return [entryAsMarkdown(entry)]
  if (kind === 'edit') return [`*Was:* ${entryAsMarkdown(formerEntry)}`, `*Now:* ${entryAsMarkdown(entry)}`]
  const links = changedUrls(formerEntry, entry).slice(0, MOST.changes)
  return [entryAsMarkdown(entry), ...links.map(({ from, to }) => `${brief(from)} → ${brief(to)}`)]
}

async function changeBlock(change: ShownChange, facts: Facts): Promise<string> {
  const { kind, file, section, entry } = change
  const where = /^readme\.md$/i.test(file) ? '' : ` (${brief(file)})`
  const place = `${LEADS[kind]} **${brief(section || 'the list')}**${where}`
  const about = [place, ...(await projectFacts(entry, facts)).map(brief)].join(' · ')
  return `> ${versionsOf(change).join('\\\n> ')}\n>\n> ${about}`
}

const adviceOf = ({ choice, because }: Recommendation) =>
  choice === 'later'
    ? `Advice: ${because}.`
    : `Advice: ${choice === 'close' ? 'decline' : choice}, as ${because}.`

function reasons(decision: Decision): string[] {
  const { verdict, ledger } = decision
  if (verdict === 'merge') return ['- Nothing holds it now.']
  const holding = rowsWith(verdict, ledger).filter(({ id }) => id !== 'approval')
  const said = [...new Set(holding.flatMap(tellingParts).map(({ saw }) => saw))]
  const rest = said.length - MOST.reasons
  const question = holding.length > 0 && verdict === 'human' ? questionOf(decision) : undefined
  return [
    ...said.slice(0, MOST.reasons).map((saw) => `- ${brief(saw)}`),
    ...(rest > 0 ? [`- and ${count(rest, 'more reason')}`] : []),
    ...(question ? [`- *${brief(adviceOf(question.recommended))}*`] : []),
  ]
}

export const headingOf = (number: number, title = ''): string =>
  `### [#${number}](../pull/${number}) ${brief(title)}`.trim()

export async function cardOf(decision: Decision, facts: Facts): Promise<Card> {
  const { pull, changes = [], couldLand = false } = decision
  const rest = changes.length - MOST.changes
  const why = reasons(decision)
  const evidence = evidenceOf(decision.ledger).join('; ')
  const blocks = [
    // The pull request's own title need not tell the truth.
    headingOf(pull.number, describeChanges(changes) || pull.title),
    ...(await Promise.all(changes.slice(0, MOST.changes).map((change) => changeBlock(change, facts)))),
    ...(rest > 0 ? [`And [${count(rest, 'more change')}](../pull/${pull.number}/files).`] : []),
    ...(evidence ? [`*${brief(evidence)}*`] : []),
    `By ${brief(pull.author)}, on ${dateOf(pull.createdAt)}. ${why.length > 0 ? 'Why it waits:' : 'It keeps every rule.'}`,
    ...(why.length > 0 ? [why.join('\n')] : []),
  ]
  return {
    number: pull.number,
    head: pull.head,
    group: groupOf(decision),
    couldLand,
    text: blocks.join('\n\n'),
  }
}
