import { expect, test } from 'vitest'
import { githubForTest } from '../../../support/github-for-tests.js'
import { sampleList } from '../../../support/sample-list.js'
import { compliant, submit, triage } from '../../../support/triage.js'

const script = (first, last = 'deploy') => ({ 'build.sh': `${first}\nlint\ntest\npack\nsign\n${last}\n` })
const start = () =>
  githubForTest({ files: { 'README.md': sampleList, 'old.sh': 'old\n', ...script('make') } })
const notes = (text) => ({ 'notes.txt': `${text}\n` })

test.each([
  ['an edit', script('make all'), notes('Later.'), {}],
  ['an edit to a file that has changed since', script('make all'), script('make all', 'ship'), {}],
  ['a new file and a deleted one', { 'new.sh': 'new\n', 'old.sh': null }, notes('Later.'), {}],
  ['an entry', compliant(), notes('Later.'), {}],
  [
    'a bot’s bump',
    script('make 1.0.1'),
    notes('Later.'),
    { author: 'dependabot[bot]', title: 'Bump make from 1.0.0 to 1.0.1' },
  ],
])(
  '%s that the base holds already is closed, with the commit that did it',
  async (_, changes, later, fields) => {
    const github = await start()
    const pull = submit(github, { changes, ...fields })
    for (const text of ['One.', 'Two.']) github.push(notes(text))
    const commit = github.push(changes, 'Do the same')
    github.push(later)
    await triage(github)
    expect(pull.labels).toEqual(['recommend-close'])
    expect(pull.reviews[0].body).toMatch(new RegExp(`since commit ${commit} .*Do the same`))
    expect((await triage(github)).writes).toEqual([])
  },
)

test.each([
  ['only one of its files', [script('make all')]],
  ['another change to its file', [{ ...script('make', 'ship'), 'new.sh': 'new\n' }]],
  ['its change, and a revert of it', [{ ...script('make all'), 'new.sh': 'new\n' }, script('make')]],
])('a base that has gained %s does not supersede it', async (_, pushes) => {
  const github = await start()
  submit(github, { changes: { ...script('make all'), 'new.sh': 'new\n' } })
  for (const changes of pushes) github.push(changes)
  expect((await triage(github, { post: false })).verdicts).toEqual(['human'])
})
