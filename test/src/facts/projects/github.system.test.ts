import { expect, test } from 'vitest'
import { mergeInProcess } from '../../../support/in-process.js'
import { daysAgo } from '../../../support/model/time.js'
import { entryLine } from '../../../support/sample-list.js'
import { listWith, scenario } from '../../../support/scenario.js'

const NAME = 'seedlings/dripline'
const README = { 'README.md': 'Read me.' }
const STANDING = {
  policy: 'rules: { standing: { license: true, version-tag: true, files: [go.mod, ci/run] } }',
}
const HOSTED = {
  policy: 'rules: { ownership: on }',
  changes: listWith(
    `${entryLine('Dripline', { url: 'https://drip.example.com' })} [GitHub](https://github.com/${NAME})`,
  ),
}

test.each([
  [{ files: { 'docs/Readme.rst': 'Hi' } }, {}, []],
  [{ files: { '.github/README': 'Hi' } }, {}, []],
  [
    { files: { 'readme/a.md': '', 'src/README.md': '', 'readmes.md': '' } },
    {},
    [`activity: ${NAME} has no README`],
  ],
  [{ files: {}, pushedAt: null }, {}, [`activity: ${NAME} has never been pushed to`]],
  [{ pushedAt: daysAgo(400) }, {}, [`activity: ${NAME} was last pushed to 400 days ago`]],
  [{ archived: true }, {}, [`activity: ${NAME} is archived`]],
  ...[null, { private: true }].map((project) => [
    project,
    {},
    [`activity: there is no public repository ${NAME}`],
  ]),
  [{ renamedTo: 'loamlabs/trickle' }, {}, [expect.stringMatching(/^duplicate: .* in “Trickle”/)]],
  [{ tags: ['v1.0.0'], files: { ...README, 'go.mod': '', 'ci/run': '' } }, STANDING, []],
  [
    { license: null },
    STANDING,
    [
      `standing: ${['licence', 'version tag', 'go.mod', 'ci/run'].map((what) => `${NAME} has no ${what}`).join('; ')}`,
    ],
  ],
  [{ files: { 'README.md': 'See https://drip.example.com/docs' } }, HOSTED, []],
  [{ files: README }, HOSTED, [expect.stringMatching(/^ownership:/)]],
])('%j', async (project, fields, held) => {
  const { github } = await scenario(fields)
  github.projects.set(NAME, project)
  expect((await mergeInProcess(github, 1, { merge: false })).held).toEqual(held)
})

test('a repository that GitHub will not show is unknown, not missing', async () => {
  const { github } = await scenario()
  const refusalOf = (aliases) => ({
    data: Object.fromEntries(aliases.map((alias) => [alias, null])),
    errors: aliases.map((alias) => ({ type: 'FORBIDDEN', path: [alias], message: 'IP allow list' })),
  })
  github.intercept = ({ operation, body }) =>
    operation === 'Projects' ? { body: refusalOf(body.query.match(/\br\d+(?=:)/g)) } : undefined
  const { verdict, result } = await mergeInProcess(github, 1)
  expect([verdict, result.ledger.find((row) => row.id === 'activity')]).toMatchObject([
    'human',
    { status: 'unknown', lasting: true },
  ])
})
