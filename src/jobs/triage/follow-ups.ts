// What the rules alone can see that deserves an issue.
import parseDiff from 'parse-diff'
import { quote } from '../../../rules/model/phrases.js'
import type { CiCheck } from '../../io/github/checks.js'
import type { ComparedFile } from '../../io/github/comparisons.js'
import type { FollowUp } from './saved-state.js'

/** Only in a comment: a list may well hold a to-do app. */
const TODO = /(?:^|\s)(?:\/\/|\/?\*+|#|<!--|--|;)\s*((?:TODO|FIXME)\b.*?\w.*)/
const COMMENT_END = /(?:\*\/|-->)$/
const LONGEST_LINE = 500

export const redOnBase = (branch: string, { name }: CiCheck): FollowUp => ({
  kind: 'bug',
  title: `${quote(name)} fails on ${branch}`,
  detail: `The check ${quote(name)} is red on ${branch}, so it fails on pull requests that are not to blame.`,
})

function todosOf({ filename, patch }: ComparedFile) {
  const changes = parseDiff(patch).flatMap((file) => file.chunks.flatMap((chunk) => chunk.changes))
  return changes.flatMap((change) => {
    const text = TODO.exec(change.content.slice(1, LONGEST_LINE))?.[1]?.trim().replace(COMMENT_END, '').trim()
    return text && change.type !== 'normal'
      ? [{ filename, text, line: change.ln, isNew: change.type === 'add' }]
      : []
  })
}

/** A TODO that only moved is not the pull request's. */
export function todosLeftIn(files: readonly ComparedFile[]): FollowUp[] {
  const todos = files.flatMap(todosOf)
  const removed = new Set(todos.filter((todo) => !todo.isNew).map((todo) => todo.text))
  return todos
    .filter((todo) => !removed.has(todo.text))
    .map(({ filename, line, text }) => ({
      kind: 'task',
      title: `${text} (${filename})`,
      detail: `The pull request leaves this on line ${line} of ${filename}: ${quote(text)}`,
    }))
}
