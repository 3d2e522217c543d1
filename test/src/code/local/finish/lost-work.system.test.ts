import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { Clone } from '../../../../../src/io/git/clone.js'
import { lostWork } from '../../../../../src/code/local/finish/lost-work.js'
import { finishing } from '../../../../support/maintainer.js'
import { scratchRepository } from '../../../../support/scratch-clone.js'

const ADD = 'def add(a, b):\n    return a + b\n'
const SUB = '\ndef sub(a, b):\n    return a - b\n'
const MUL = '\ndef mul(a, b):\n    return a * b\n'

describe('`finish`', () => {
  async function resolveWith(repair) {
    const fields = { files: { 'calc.py': ADD }, changes: { 'calc.py': ADD + SUB }, message: 'Add sub' }
    const { github, pull, finish, keptRefs } = await finishing({ repair }, fields)
    github.pushTo(pull, { 'docs.md': 'Words.\n' }, { message: 'Add docs' })
    github.push({ 'calc.py': ADD + MUL })
    const { head } = pull
    return { ...(await finish()), github, pull, keptRefs, isPushed: pull.head !== head }
  }

  test.each([
    ['git checkout --ours calc.py', /“Add sub”, is gone[^]*“def sub\(a, b\):”, of the pull request/],
    ['git rebase --skip', /“Add sub”, is gone/],
    ['git checkout --theirs calc.py', /calc.py: “def mul\(a, b\):”, of the default branch, is gone/],
    ['git checkout --theirs calc.py; git add calc.py; GIT_EDITOR=true git rebase --continue', /def mul/],
    ['cp calc.py calc.py.orig; git checkout --ours calc.py', /def sub/],
  ])('stops after “%s”, and names what would be lost', async (repair, lost) => {
    const { code, stdout, isPushed, github, keptRefs } = await resolveWith(repair)
    expect([code, isPushed, github.writes, keptRefs('work').length]).toEqual([1, false, [], 1])
    expect(stdout).toMatch(lost)
  })

  test('pushes a resolution that keeps both sides', async () => {
    const { code, github, pull } = await resolveWith(`printf '${ADD + MUL + SUB}' > calc.py`)
    expect([code, github.read('calc.py', pull.head)]).toEqual([0, ADD + MUL + SUB])
  })
})

/** Each version is the text of `a.py`, or files that differ from the origin's. `null` deletes one. */
function lossesOf(...versions) {
  const [origin, ...others] = versions.map((each) => (typeof each === 'string' ? { 'a.py': each } : each))
  const repository = scratchRepository({ 'README.md': 'Words.\n', ...origin })
  const [branch, base, result] = others.map((files, index) => {
    repository.git('checkout', '--detach', 'main')
    for (const [path, content] of Object.entries(files)) {
      if (content === null) rmSync(join(repository.path, path))
      else repository.write({ [path]: content })
    }
    repository.git('add', '--all')
    repository.git('commit', '--allow-empty', '--message', index === 1 ? 'Base' : 'Branch')
    return repository.git('rev-parse', 'HEAD')
  })
  return lostWork(new Clone(repository.path, false), { branch, base, result })
}

const LONG = 'import os\nimport re\nimport sys\nimport time\n'
const lock = (text) => ({ 'yarn.lock': text })
const image = (text) => ({ 'logo.png': `\0${text}` })

// The origin, the branch, the base, and the resolution.
test.each([
  ['both additions, in either order', ADD, ADD + SUB, ADD + MUL, ADD + SUB + MUL],
  ['a line that both added, once', 'a\n', 'a\nimport os\nb\n', 'a\nimport os\nc\n', 'a\nimport os\nb\nc\n'],
  ['two edits of one line', 'f(a)\n', 'g(a)\n', 'f(a, b)\n', 'g(a, b)\n'],
  ['two new lines, joined', '', 'from m import a\n', 'from m import b\n', 'from m import a, b\n'],
  ['an argument dropped and another added', 'f(a, b)\n', 'f(a)\n', 'f(a, b, c)\n', 'f(a, c)\n'],
  ['an edit that the base’s includes', 'f(a)\n', 'f(a, b)\n', 'f(a, b, c)\n', 'f(a, b, c)\n'],
  ['a comma between two new items', '[\n1\n]\n', '[\n1,\n2\n]\n', '[\n1,\n3\n]\n', '[\n1,\n2,\n3\n]\n'],
  [
    'a new call, under the base’s new name',
    'old(1)\n',
    'old(1)\nx = old(2)\n',
    'new(1)\n',
    'new(1)\nx = new(2)\n',
  ],
  ['a new line, in the base’s new block', 'a()\n', 'a()\nb()\n', 'if x:\n  a()\n', 'if x:\n  a()\n  b()\n'],
  ['a line wrapped anew', 'f(a)\n', 'f(a, b)\n', 'f(a, c)\n', 'f(\n  a,\n  b,\n  c,\n)\n'],
  ['other line endings', ADD, ADD + SUB, ADD + MUL, (ADD + SUB + MUL).replaceAll('\n', '\r\n')],
  ['a move that the base made too', 'a\nb\nc\n', 'c\na\nb\n', 'c\na\nb\nd\n', 'c\na\nb\nd\n'],
  ['two removals', 'a\nb\nc\n', 'b\nc\n', 'a\nc\n', 'c\n'],
  [
    'an edit of code that the base moved to another file',
    LONG + ADD,
    LONG + ADD.replace('+ b', '+ b + 1'),
    { 'a.py': LONG, 'b.py': ADD },
    { 'a.py': LONG, 'b.py': ADD.replace('+ b', '+ b + 1') },
  ],
  [
    'both additions, in a file that the base renamed',
    LONG + ADD,
    LONG + ADD + SUB,
    { 'a.py': null, 'b.py': LONG + ADD + MUL },
    { 'a.py': null, 'b.py': LONG + ADD + MUL + SUB },
  ],
  [
    'a new file, in the base’s new folder',
    'a\n',
    { 'old/b.py': ADD },
    'b\n',
    { 'a.py': 'b\n', 'new/b.py': ADD },
  ],
  ['a lock file that was made anew', lock('sum 1\n'), lock('sum 2\n'), lock('sum 3\n'), lock('sum 4\n')],
])('nothing is lost with %s', async (_, ...versions) => {
  expect(await lossesOf(...versions)).toEqual([])
})

test.each([
  [
    'one of the branch’s lines',
    'a\n',
    'a\nb()\nc()\n',
    'a\nd()\n',
    'a\nd()\nb()\n',
    '“c()”, of the pull request',
  ],
  [
    'one of the base’s lines',
    'a\n',
    'a\nb()\n',
    'a\nc()\nd()\n',
    'a\nd()\nb()\n',
    '“c()”, of the default branch',
  ],
  ['a line whose words all stand elsewhere', ADD, `${ADD}add(a, b)\n`, ADD + MUL, ADD + MUL, '“add(a, b)”'],
  ['half of a line’s edit', 'f(a)\n', 'f(a, b, c)\n', 'g(a)\n', 'g(a, b)\n', '“f(a, b, c)”'],
  ['an operator', 'a < b\n', 'a <= b\n', 'a < c\n', 'a < c\n', '“a <= b”'],
  ['one of two values', 'n = 1\n', 'n = 2\n', 'n = 3\n', 'n = 3\n', '“n = 2”'],
  ['a swap of arguments', 'f(a, b)\n', 'f(b, a)\n', 'g(a, b)\n', 'g(a, b)\n', '“f(b, a)”'],
  ['the removal of an argument', 'f(a, b)\n', 'f(a)\n', 'f(a, b, c)\n', 'f(a, b, c)\n', '“f(a, b)”, which'],
  [
    'the removal of a line',
    'a\nb\n',
    'a\nb\nc\n',
    'a\n',
    'a\nb\nc\n',
    '“b”, which the default branch took out',
  ],
  ['a move', 'a\nb\nc\n', 'c\na\nb\n', 'a\nb\nc\nd\n', 'a\nb\nc\nd\n', '“c”'],
  ['a line that neither touched', ADD, ADD + SUB, ADD + MUL, SUB + MUL, '“def add(a, b):”, of both sides'],
  [
    'a file beside the conflict',
    'a\n',
    { 'a.py': 'a\nb\n', 'b.py': '' },
    'a\nc\n',
    'a\nb\nc\n',
    'b.py: it is gone',
  ],
  ['an edit of a file that the base deleted', ADD, ADD + SUB, { 'a.py': null }, { 'a.py': null }, '“def sub'],
  ['that deletion', ADD, ADD + SUB, { 'a.py': null }, ADD + SUB, 'deleted it, and it is back'],
  ['a rename', ADD, { 'a.py': null, 'b.py': ADD }, ADD + MUL, ADD + MUL, 'renamed it to “b.py”'],
  [
    'one side of a lock file',
    lock('1\n'),
    lock('2\n'),
    lock('3\n'),
    lock('3\n'),
    'yarn.lock: what the pull request',
  ],
  ['one side of an image', image(1), image(2), image(3), image(2), 'logo.png: what the default branch'],
])('the loss of %s is named', async (_, origin, branch, base, result, loss) => {
  expect((await lossesOf(origin, branch, base, result)).join('\n')).toContain(loss)
})
