import { expect, test } from 'vitest'
import { pastPulls } from '../../../../src/jobs/backtest/past-pulls.js'
import { Clone } from '../../../../src/io/git/clone.js'
import { pullRefs } from '../../../../src/io/git/pull-refs.js'
import { entryLine, insertAfter, sampleList } from '../../../support/sample-list.js'
import { scratchRepository } from '../../../support/scratch-clone.js'

const LINE = entryLine('Gutter')

/** Pull request 7 adds a line in two commits, and `main` has moved on since it branched. */
function story(edit = (list) => insertAfter(list, '[Dewpoint]', LINE)) {
  const repository = scratchRepository({ 'README.md': sampleList })
  const { git, commit } = repository
  const change = (rewrite, message) =>
    commit({ 'README.md': rewrite(`${git('show', 'HEAD:README.md')}\n`) }, message)
  const add = (anchor, line, message) => change((list) => insertAfter(list, anchor, line), message)
  const base = add('[Sundial]', entryLine('Vane'))
  git('switch', '--create', 'topic')
  add('[Dewpoint]', '- a draft')
  change((list) => edit(list.replace('- a draft\n', '')))
  git('switch', 'main')
  const moved = add('[Rotate]', entryLine('Seedbox'))

  async function replayed() {
    git('update-ref', 'refs/pull/7/head', 'topic')
    const clone = await Clone.open(repository.path)
    const where = { tip: git('rev-parse', 'main'), listPaths: ['README.md'] }
    return (await pastPulls(clone, await pullRefs(clone), where))[0]
  }
  return { git, add, change, base, moved, replayed }
}

const reworded = LINE.replace('Helps', 'Makes')

test.each([
  ['a merge commit', ({ git }) => git('merge', 'topic'), 'taken-unchanged'],
  ['a squash', ({ add }) => add('[Dewpoint]', LINE, 'Add Gutter (#7)'), 'taken-unchanged'],
  ['a rebase', ({ git }) => git('cherry-pick', 'main..topic'), 'taken-unchanged'],
  ['a squash with edits', ({ add }) => add('[Dewpoint]', entryLine('Spout'), 'Add it (#7)'), 'taken-edited'],
  ['a reworded copy', ({ add }) => add('[Dewpoint]', reworded), 'taken-edited'],
  ['a merge ref', ({ git }) => git('update-ref', 'refs/pull/7/merge', 'topic'), 'open'],
  ['nothing', () => undefined, 'not-taken'],
  ['a mere mention', ({ add }) => add('[Trickle]', entryLine('Well'), 'Add Well, not #7 (#70)'), 'not-taken'],
  [
    'a merge, and a later removal',
    ({ git, change }) => [git('merge', 'topic'), change((list) => list.replace(`${LINE}\n`, ''))],
    'taken-unchanged',
  ],
  [
    'a merge that a maintainer’s own pull put on a side line',
    ({ git, add }) => {
      git('branch', 'laptop', 'main~2')
      git('merge', 'topic')
      git('switch', 'laptop')
      add('[Almanac]', entryLine('Barrow'))
      git('merge', 'main')
      git('branch', '--force', 'main')
    },
    'taken-unchanged',
  ],
])('after %s', async (_what, happen, outcome) => {
  const pull = story()
  happen(pull)
  expect(await pull.replayed()).toMatchObject({ number: 7, base: pull.base, outcome })
})

test.each([false, true])('a branch that caught up is replayed from there (merged: %s)', async (isMerged) => {
  const { git, add, moved, replayed } = story()
  git('switch', 'topic')
  git('merge', 'main')
  git('switch', 'main')
  add('[Almanac]', entryLine('Barrow'))
  if (isMerged) git('merge', '--no-ff', 'topic')
  expect(await replayed()).toMatchObject({ base: moved, outcome: isMerged ? 'taken-unchanged' : 'not-taken' })
})

test.each([
  ['Keeper <keeper@example.com>', 'merge', 'taken-edited'],
  ['Keeper <keeper@example.com>', 'squash', 'taken-edited'],
  ['Keeper <keeper@example.com>', 'nothing', 'not-taken'],
  ['Contributor <1@users.noreply.github.com>', 'merge', 'taken-unchanged'],
])('a rewording on the branch by %s, and then %s, is %s', async (author, then, outcome) => {
  const { git, add, change, base, replayed } = story()
  git('switch', 'topic')
  const sent = git('rev-parse', 'HEAD')
  change((list) => list.replace(LINE, reworded))
  git('commit', '--amend', '--no-edit', '--author', author)
  const last = git('rev-parse', 'HEAD')
  git('switch', 'main')
  if (then === 'merge') git('merge', 'topic')
  if (then === 'squash') add('[Dewpoint]', reworded, 'Add Gutter (#7)')
  expect(await replayed()).toMatchObject({ base, outcome, head: outcome === 'taken-edited' ? sent : last })
})

test('a maintainer who only catches the branch up edits nothing', async () => {
  const { git, replayed } = story()
  git('switch', 'topic')
  git('merge', 'main')
  git('commit', '--amend', '--no-edit', '--author', 'Keeper <keeper@example.com>')
  git('switch', 'main')
  git('merge', '--no-ff', 'topic')
  expect((await replayed()).outcome).toBe('taken-unchanged')
})

test('a fast-forward is replayed from the parent of its head', async () => {
  const { git, add, moved, replayed } = story()
  git('branch', '--force', 'topic', add('[Dewpoint]', LINE))
  expect(await replayed()).toMatchObject({ base: moved, outcome: 'taken-unchanged' })
})

test('a second copy of a listed entry is not taken, though the first is reworded later', async () => {
  const listed = entryLine('Vane')
  const { change, replayed } = story((list) => insertAfter(list, '[Dewpoint]', listed))
  change((list) => list.replace(listed, listed.replace('Helps', 'Makes')))
  expect((await replayed()).outcome).toBe('not-taken')
})

test.each([
  ['removed', '', 'taken-unchanged'],
  ['reworded', `${entryLine('Vane', { description: 'Turns.' })}\n`, 'not-taken'],
])('a removal, where the entry is then %s', async (_how, replacement, outcome) => {
  const { change, replayed } = story((list) => list.replace(`${entryLine('Vane')}\n`, ''))
  change((list) => list.replace(`${entryLine('Vane')}\n`, replacement))
  expect((await replayed()).outcome).toBe(outcome)
})

test('an unrelated history has no branch point', async () => {
  const { git, replayed } = story()
  git('branch', '--force', 'topic', git('commit-tree', 'topic^{tree}', '-m', 'Start afresh'))
  expect(await replayed()).toMatchObject({ base: undefined, outcome: 'not-taken' })
})
