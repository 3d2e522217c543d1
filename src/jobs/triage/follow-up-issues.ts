// Follow-ups -> issues, each filed once.
import type { GitHub } from '../../io/github/client.js'
import { fileIssue, hasIssuesOff, listOpenIssues, type Issue } from '../../io/github/issues.js'
import { includesName, type Labels } from '../../io/github/labels.js'
import { forLog, forMarkdown } from '../../report/escape.js'
import { outputBlocks } from '../../report/author-items.js'
import { composePost, digestOf, readMarker } from '../../report/post.js'
import type { Assessment } from './assessment.js'
import type { Notes } from './earlier-posts.js'
import type { FollowUp } from './saved-state.js'
import type { ActionLog } from './action-log.js'

const LONGEST_TITLE = 200
const FILLERS = ['todo', 'fixme', 'a', 'an', 'the', 'is', 'in', 'on', 'of', 'to']
const FILE_AT_END = / \([^()]*\)$/

/** What repositories call each kind after `type:`, the best fit first. */
const TYPES: Record<FollowUp['kind'], string[]> = {
  bug: ['bug', 'ci', 'fix', 'defect'],
  task: ['task', 'chore', 'maintenance', 'cleanup', 'enhancement', 'improvement', 'feature'],
  idea: ['idea', 'enhancement', 'feature', 'improvement'],
}

const wordsOf = (text: string) => (text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join(' ')

const followUpKey = ({ title }: FollowUp) => digestOf(wordsOf(title))

/** The words that carry a title's meaning, so that "fails on main" finds "is failing on main". */
const meaningOf = (title: string) =>
  wordsOf(title)
    .split(' ')
    .filter((word) => !FILLERS.includes(word))
    .map((word) => word.replace(/(?<=...)(?:s|ing|ed|ures?)$/, ''))

/** Ours by its marker, whatever it is called now, or anyone's whose title says all that ours does. */
function covers(issue: Issue, followUp: FollowUp): boolean {
  if (readMarker(issue.body ?? '')?.key === followUpKey(followUp)) return true
  const [ours, theirs] = [meaningOf(followUp.title.replace(FILE_AT_END, '')), meaningOf(issue.title)]
  return ours.length > 1 && ours.every((word) => theirs.includes(word))
}

function labelsFor({ kind }: FollowUp, existing: readonly string[]): string[] {
  const types = TYPES[kind].flatMap((type) =>
    existing.filter((name) => /^type: *(.*)/.exec(name.toLowerCase())?.[1] === type),
  )
  return [...existing.filter((name) => includesName(['needs-triage'], name)), ...types.slice(0, 1)]
}

function issueFor(followUp: FollowUp, { pull, usedModel }: Assessment) {
  const marker = { mode: 'spin-off', verdict: followUp.kind, key: followUpKey(followUp), head: pull.head }
  return {
    // A title takes no markup, but GitHub does link its mentions and references.
    title: Array.from(forLog(followUp.title).replace(/[@#](?=\w)/g, '$& '))
      .slice(0, LONGEST_TITLE)
      .join(''),
    body: composePost(usedModel ? 'model' : 'rules', marker, [
      forMarkdown(followUp.detail),
      ...outputBlocks(followUp),
      `Found while triaging [#${pull.number}](${encodeURI(pull.url)}), which it need not hold up.`,
    ]),
  }
}

/** An issue that a post has named is not filed again, even if someone has closed it since. */
export function unfiledFollowUps({ policy, verdict, followUps, earlier }: Assessment): FollowUp[] {
  const mayLand = ['rework', 'human', 'merge'].includes(verdict)
  if (!policy.triage['spin-offs'] || !mayLand) return []
  return followUps.filter((followUp) => !(followUpKey(followUp) in earlier.issues))
}

export class FollowUpIssues {
  #open: Issue[] | undefined
  #filed = 0
  #hasFailed = false

  constructor(
    private readonly github: GitHub,
    private readonly labels: Labels,
    private readonly actionLog: ActionLog,
  ) {}

  async #issueOf(followUp: FollowUp, assessment: Assessment): Promise<Issue | undefined> {
    const open = (this.#open ??= await listOpenIssues(this.github))
    const known = open.find((issue) => covers(issue, followUp))
    if (known || this.#filed >= assessment.policy.triage['max-spin-offs']) return known
    const fields = {
      ...issueFor(followUp, assessment),
      labels: labelsFor(followUp, await this.labels.names()),
    }
    const issue = this.actionLog.isDryRun ? { ...fields, number: 0 } : await fileIssue(this.github, fields)
    this.#filed++
    open.push(issue)
    this.actionLog.issues.push({ number: issue.number, title: issue.title, pull: assessment.pull.number })
    return issue
  }

  /** Gives every issue that the pull request's post is to name. */
  async fileFor(assessment: Assessment): Promise<Notes['issues']> {
    const issues = { ...assessment.earlier.issues }
    try {
      for (const followUp of this.#hasFailed ? [] : unfiledFollowUps(assessment)) {
        const issue = await this.#issueOf(followUp, assessment)
        if (issue) issues[followUpKey(followUp)] = issue.number
      }
    } catch (error) {
      // A follow-up must not keep the verdict from its author.
      this.#hasFailed = true
      if (hasIssuesOff(error))
        this.actionLog.notes.push(
          'No follow-up issue was filed, because the repository has issues turned off.',
        )
      else this.actionLog.fail(error)
    }
    return issues
  }
}
