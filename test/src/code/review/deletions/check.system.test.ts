import { describe, expect, test } from 'vitest'
import { githubForTest } from '../../../../support/github-for-tests.js'
import { reviewInProcess } from '../../../../support/review.js'

const KEPT = 'def parse(text):\n    return text.split()\n'
const LOGIN = `def legacy_login(user):
    token = sign(user.name, user.secret)
    remember(token, days=30)
    return Session(user, token)
`
const BOTH = `${KEPT}\n\n${LOGIN}`
const CRON = 'import time\n\nwhile True:\n    refresh_all_feeds()\n    time.sleep(60)\n'
const OWN = { 'new.py': 'VALUE = 1\n' }

const method = (owner, body) =>
  `class ${owner}:\n    name = "${owner}"\n${body && `\n    def close(self):\n        ${body}\n`}`

/** A repository whose every commit is an hour after the last. */
async function story(files) {
  const github = await githubForTest()
  let hours = 0
  const later = () => new Date(Date.now() + ++hours * 3_600_000)
  const commit = (parents, changes, fields) =>
    github.commit({ parents, changes, authoredAt: later(), ...fields })
  const moveBase = (sha) => (github.store.setRef('refs/heads/main', sha), sha)
  const base = (changes, message) => moveBase(commit([github.tip], changes, { message }))
  base(files)
  const began = later()
  const first = commit([github.tip], OWN, { authoredAt: began })
  return {
    github,
    base,
    commit,
    moveBase,
    first,
    /** A merge of the base that keeps the branch's own tree. */
    badMerge: () => commit([first, github.tip], {}),
    rebase: (changes) =>
      commit([github.tip], { ...OWN, ...changes }, { authoredAt: began, committedAt: later() }),
    async review(head) {
      const { findings, rows, error } = await reviewInProcess(github, github.openPull({ head }), {
        post: false,
      })
      expect(error).toBeUndefined()
      const flagged = findings.map(
        ({ file, line, message }) => `${file}:${line} ${/the (\w+ `.*?`)/.exec(message)[1]}`,
      )
      return { flagged, findings, row: rows.deletions }
    },
  }
}

describe('flagged', () => {
  test.each([
    ['a.py', KEPT, LOGIN, 'function `legacy_login`'],
    ['a.ts', 'export const a = 1\n\n', 'export class Old {\n  run() {\n    go(1)\n  }\n}\n', 'class `Old`'],
    ['a.js', 'const a = 1\n\n', 'const old = (x) => x + a\n', 'function `old`'],
    ['a.go', 'package a\n\n', 'func (s *Store) Old() int {\n\treturn s.n\n}\n', 'function `Store.Old`'],
    ['a.rs', 'use std::fs;\n\n', 'pub fn old(n: u8) -> u8 {\n    n + 1\n}\n', 'function `old`'],
  ])('a definition in %s, after a bad merge or rebase', async (path, kept, gone, name) => {
    const { base, badMerge, rebase, review } = await story({ [path]: kept + gone })
    base({ [path]: kept })
    expect((await review(badMerge())).flagged).toEqual([`${path}:3 ${name}`])
    expect((await review(rebase({ [path]: kept + gone }))).flagged).toEqual([`${path}:3 ${name}`])
  })

  test('a file, once, with the commit that deleted it', async () => {
    const { base, badMerge, review } = await story({ 'a.py': BOTH, 'logo.png': Buffer.from([1, 0, 2]) })
    const sha = base({ 'a.py': null, 'logo.png': null }, 'Drop the old login')
    const { flagged, findings } = await review(badMerge())
    expect(flagged).toEqual(['a.py:1 file `a.py`', 'logo.png:1 file `logo.png`'])
    expect(findings[0].message).toContain(`${sha.slice(0, 7)} (“Drop the old login”)`)
    expect(findings.map(({ isInHunk }) => isInHunk)).toEqual([true, false])
  })

  test('a method, although another class has one of its name', async () => {
    const classes = (a) => `${method('Reader', a)}\n${method('Writer', 'self.buffer.flush()')}`
    const { base, badMerge, review } = await story({ 'a.py': classes('self.socket.shutdown()') })
    base({ 'a.py': classes('') })
    expect((await review(badMerge())).flagged).toEqual(['a.py:4 function `Reader.close`'])
  })

  test('a function that comes back in another file', async () => {
    const { base, rebase, review } = await story({ 'a.py': BOTH })
    base({ 'a.py': KEPT })
    expect((await review(rebase({ 'b.py': LOGIN }))).flagged).toEqual(['b.py:1 function `legacy_login`'])
  })

  test('a function from a file that the base has since renamed', async () => {
    const { base, rebase, review } = await story({ 'a.py': CRON + BOTH })
    base({ 'a.py': CRON + KEPT })
    base({ 'a.py': null, 'b.py': CRON + KEPT })
    expect((await review(rebase({ 'b.py': CRON + BOTH }))).flagged).toEqual([
      'b.py:10 function `legacy_login`',
    ])
  })

  test('what the branch took in with one merge, and kept in the next', async () => {
    const { github, base, commit, first, review } = await story({ 'a.py': KEPT })
    const merged = commit([first, base({ 'cron.py': CRON })], { 'cron.py': CRON })
    base({ 'cron.py': null })
    expect((await review(commit([merged, github.tip], {}))).flagged).toEqual(['cron.py:1 file `cron.py`'])
  })

  test('a stale branch that works on the deleted code', async () => {
    const { base, commit, first, review } = await story({ 'a.py': BOTH })
    base({ 'a.py': KEPT })
    const { flagged } = await review(commit([first], { 'a.py': BOTH.replace('30', '60') }))
    expect(flagged).toEqual(['a.py:5 function `legacy_login`'])
  })

  test('a deletion that was made on a side branch before this one began, and merged after', async () => {
    const { github, commit, moveBase, rebase, review } = await story({ 'a.py': BOTH })
    const side = commit([github.tip], { 'a.py': KEPT }, { authoredAt: new Date(Date.now() + 5_000_000) })
    moveBase(commit([github.tip, side], { 'a.py': KEPT }))
    expect((await review(rebase({ 'a.py': BOTH }))).flagged).toHaveLength(1)
  })

  test('under 400 commits and as many files, in a few requests that the ledger states', async () => {
    const { github, base, rebase, review } = await story({ 'z.py': BOTH })
    for (let n = 0; n < 400; n++) base(n === 50 ? { 'z.py': KEPT } : { [`m/${n}.py`]: `VALUE = ${n}\n` })
    const { flagged, row } = await review(rebase({ 'z.py': BOTH }))
    expect(flagged).toEqual(['z.py:5 function `legacy_login`'])
    expect(row).toMatch(/looked at 400 commits of the base since \w+; used \d of 100 look-ups/)
    expect(github.requests.length).toBeLessThan(25)
  })

  test('in a branch of 260 commits and 320 files', async () => {
    const { base, commit, badMerge, review } = await story({ 'z.py': BOTH })
    base({ 'z.py': KEPT })
    let head = badMerge()
    for (let n = 0; n < 260; n++)
      head = commit([head], { [`m/${n}.py`]: `A = ${n}\n`, [`n/${n % 60}.py`]: 'B = 1\n' })
    expect((await review(head)).flagged).toEqual(['z.py:5 function `legacy_login`'])
  })
})

describe('not flagged', () => {
  const edited = LOGIN.replace('days=30', 'days=7').replace('Session(user, token)', 'Session(token)')
  test.each([
    ['a renamed file', [{ 'a.py': null, 'b.py': BOTH }]],
    ['a file that was split', [{ 'a.py': null, 'b.py': CRON + KEPT, 'c.py': CRON + LOGIN }]],
    [
      'a function that moved, with a re-export',
      [{ 'a.py': `from b import legacy_login\n${KEPT}`, 'b.py': LOGIN }],
    ],
    ['a function that moved and changed', [{ 'a.py': KEPT, 'b.py': edited }]],
    [
      'a function that moved and was rewritten',
      [{ 'a.py': KEPT, 'b.py': 'def legacy_login():\n    pass\n' }],
    ],
    ['a move in two commits', [{ 'b.py': LOGIN }, { 'a.py': KEPT }]],
    [
      'a move that a rewrite hid',
      [{ 'a.py': KEPT, 'b.py': LOGIN }, { 'b.py': 'def enter(who):\n    pass\n' }],
    ],
    ['a renamed function', [{ 'a.py': BOTH.replace('legacy_login', 'login') }]],
    [
      'a function that became a method',
      [{ 'a.py': `${KEPT}\nclass Auth:\n${LOGIN.replace(/^(?=.)/gm, '    ')}` }],
    ],
    ['a function that became a value', [{ 'a.py': `${KEPT}\nlegacy_login = make_login(30)\n` }]],
    ['a function that only changed', [{ 'a.py': `${KEPT}\n\ndef legacy_login(who, how):\n    pass\n` }]],
    ['a deletion that the base reverted', [{ 'a.py': null }, { 'a.py': BOTH }]],
  ])('the old form of %s', async (_, steps) => {
    const { base, badMerge, review } = await story({ 'a.py': BOTH })
    for (const changes of steps) base(changes)
    expect(await review(badMerge())).toMatchObject({ flagged: [], row: expect.stringMatching(/^pass/) })
  })

  test('the old name of a short function', async () => {
    const { base, badMerge, review } = await story({ 'a.rs': 'fn bytes(&self) -> &[u8] {\n    &self.0\n}\n' })
    base({ 'a.rs': 'fn chunk(&self) -> &[u8] {\n    &self.0\n}\n' })
    expect((await review(badMerge())).flagged).toEqual([])
  })

  test('a stale branch that edits the rest of the file', async () => {
    const { base, commit, first, review } = await story({ 'a.py': BOTH, 'cron.py': CRON })
    base({ 'a.py': KEPT, 'cron.py': null })
    const head = commit([first], {
      'a.py': `${BOTH.replace('split()', 'split(",")')}\n\ndef more():\n    pass\n`,
    })
    expect((await review(head)).flagged).toEqual([])
  })

  test('new code under an old name, and an empty file', async () => {
    const { base, rebase, review } = await story({ 'a.py': BOTH, 'cron.py': CRON, 'p/__init__.py': '' })
    base({ 'a.py': KEPT, 'cron.py': null, 'p/__init__.py': null })
    const head = rebase({
      'a.py': `${KEPT}\n\ndef legacy_login(user):\n    raise Gone("Use single sign-on")\n`,
      'cron.py': 'SCHEDULE = "hourly"\n',
      'p/__init__.py': '',
    })
    expect((await review(head)).flagged).toEqual([])
  })

  test('the same method in another class', async () => {
    const body = 'self.socket.shutdown()'
    const { base, rebase, review } = await story({ 'a.py': method('Reader', body) })
    base({ 'a.py': method('Reader', '') })
    expect((await review(rebase({ 'a.py': method('Reader', '') + method('Pipe', body) }))).flagged).toEqual(
      [],
    )
  })

  test('a feature that the base reverted, landing again with its old author date', async () => {
    const { base, rebase, review } = await story({ 'a.py': KEPT })
    base({ 'a.py': BOTH, 'cron.py': CRON }, 'Add a login')
    base({ 'a.py': KEPT, 'cron.py': null }, 'Revert "Add a login"')
    expect((await review(rebase({ 'a.py': BOTH, 'cron.py': CRON }))).flagged).toEqual([])
  })

  test('a branch that began after the deletion, and restores on purpose', async () => {
    const { github, base, commit, review } = await story({ 'a.py': BOTH })
    base({ 'a.py': KEPT })
    expect((await review(commit([github.tip], { 'a.py': BOTH }))).flagged).toEqual([])
  })
})

test('a history that GitHub will not give is a gap, not a pass', async () => {
  const { github, base, badMerge, review } = await story({ 'a.py': BOTH })
  base({ 'a.py': KEPT })
  github.intercept = ({ path }) =>
    path.endsWith('/commits') ? { status: 409, body: { message: 'No' } } : undefined
  expect((await review(badMerge())).row).toMatch(/^unknown: did not finish: GitHub did not give the history/)
})

test('past its look-ups, a complete list of files still settles each deletion', async () => {
  const files = (text) => Object.fromEntries(Array.from({ length: 110 }, (_, n) => [`m${n}.py`, text(n)]))
  const { base, badMerge, review } = await story(files((n) => `VALUE = ${n}\n`))
  base(files(() => null))
  const { flagged, row } = await review(badMerge())
  expect(flagged).toHaveLength(110)
  expect(row).toContain('used 100 of 100 look-ups')
})
