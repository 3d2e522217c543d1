// The message of the commit that lands a pull request. Of a contributor's text it holds the entries' names alone, made inert.
import type { CommitMessage } from '../../io/github/merging.js'
import type { Judged } from '../../judge/judge-pull.js'
import { describeRepair } from '../../judge/repair/mend.js'
import { howGiven } from '../../approval/decision.js'
import { describeChanges, namesOf } from '../../report/changes.js'

const LONGEST_NAME = 80
const LOGIN = /^[a-z\d][\w-]*$/i

/** Leaves nothing that refers to an issue, mentions a person, skips CI or starts a new line. */
export function inert(text: string): string {
  const plain = text
    .normalize('NFKC')
    .replace(/[^\p{L}\p{M}\p{N}._+/&'(),!#-]/gu, ' ')
    // A `#` stays only at the end of a word, as in C#.
    .replace(/(?<!\p{L})#|#(?=\S)/gu, ' ')
    .replace(/ +/g, ' ')
    .replace(/\b(gh)-(?=\d)/gi, '$1 ')
    .replace(/\b(skip|no|ci|actions) (?=ci|actions|skip)/gi, '$1-')
  return Array.from(plain.trim()).slice(0, LONGEST_NAME).join('').trim()
}

/** A squash keeps the pull request's author as the commit's. These lines keep everyone who wrote a part. */
function credits({ pull, comparison }: Judged): string[] {
  const addresses = new Map([[pull.author, pull.author]])
  for (const { author, parents } of comparison?.commits ?? []) {
    if (author?.login && author.id && parents.length === 1)
      addresses.set(author.login, `${author.id}+${author.login}`)
  }
  return [...addresses]
    .filter(([login]) => LOGIN.test(login) && login !== 'ghost')
    .map(([login, address]) => `Co-authored-by: ${login} <${address}@users.noreply.github.com>`)
}

function titleOf({ judgement: { changes, number }, policy }: Judged): string {
  const named = changes.map(({ kind, name }) => ({ kind, name: inert(name) || 'an entry' }))
  if (changes.some(({ kind }) => kind !== 'add')) return `${describeChanges(named)} (#${number})`
  const values: Record<string, string> = {
    name: namesOf(named),
    section: inert(changes[0]?.section ?? ''),
    number: String(number),
  }
  return policy.merge.title.replace(/\{(\w+)\}/g, (_placeholder, key: string) => values[key] ?? '')
}

export function commitMessage(judged: Judged): CommitMessage {
  const { number, head, ledger } = judged.judgement
  const passed = ledger.filter((row) => row.kind === 'rule' && row.status === 'pass').map((row) => row.id)
  const { decision } = judged
  const accepted = decision ? `\nAccepted by ${decision.by}, ${howGiven(decision)}.` : ''
  return {
    title: titleOf(judged),
    body: [
      `Listkeeper checked ${head}.\nRules passed: ${passed.join(', ')}.${accepted}`,
      ...(judged.repair ? [`Listkeeper ${describeRepair(judged.repair).saw}.\nCloses #${number}`] : []),
      credits(judged).join('\n'),
    ]
      .join('\n\n')
      .trim(),
  }
}

export interface NamedLanding {
  number: number
  head: string
  isMended: boolean
}

/** What a message of ours says has landed. A squash whose title lacks the number says nothing. */
export function landingIn(message: string): NamedLanding | undefined {
  const head = /^Listkeeper checked ([\da-f]+)\.$/m.exec(message)?.[1]
  const closed = /^Closes #(\d{1,9})$/m.exec(message)?.[1]
  const number = closed ?? /^.*#(\d{1,9})\b/.exec(message)?.[1]
  return head && number ? { number: Number(number), head, isMended: closed !== undefined } : undefined
}
