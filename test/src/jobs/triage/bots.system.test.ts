import { expect, test } from 'vitest'
import { githubForTest } from '../../../support/github-for-tests.js'
import { red, submit, triage } from '../../../support/triage.js'

const dependabot = (fields) => ({
  author: 'dependabot[bot]',
  fork: false,
  title: 'Bump ws from 7.4.2 to 7.4.6',
  body: '',
  changes: { 'package-lock.json': '{}\n' },
  ...fields,
})

const renovate = (change, notes = '') =>
  dependabot({
    author: 'renovate[bot]',
    title: 'Update dependency ws',
    body: `| Package | Change |\n|---|---|\n| ws | ${change} |\n\n<details>${notes}</details>`,
  })

test.each([
  ['a patch, with no description', dependabot({}), 'merge'],
  ['a changelog that says it fixes an issue', dependabot({ body: '<details>Fixes #12</details>' }), 'merge'],
  [
    'a group with updates that it does not list',
    dependabot({ title: 'Bump the tools group with 2 updates', body: 'Updates `ws` from 7.4.2 to 7.4.6' }),
    'human',
  ],
  ['no readable bump', dependabot({ title: 'Configure the bot' }), 'human'],
  ['a person who goes by the bot’s name', dependabot({ author: 'dependabot', body: 'A bump.' }), 'human'],
  ['a red major', dependabot({ title: 'Bump ws from 7 to 8', checks: red() }), 'close'],
  ['Renovate’s minor', renovate('`7.4.2` -> `7.5.0`'), 'merge'],
  ['Renovate’s major', renovate('`7.4.2` -> `8.0.0`'), 'human'],
  ['Renovate’s breaking minor', renovate('`7.4.2` -> `7.5.0`', '### BREAKING CHANGES'), 'human'],
])('%s', async (_, fields, verdict) => {
  const github = await githubForTest()
  submit(github, fields)
  expect((await triage(github, { post: false })).verdicts).toEqual([verdict])
})

test('a person’s commit on top is named', async () => {
  const github = await githubForTest()
  github.pushTo(submit(github, dependabot({})), { 'build.sh': 'echo\n' }, { author: 'stranger' })
  expect((await triage(github)).printed).toMatch(/judge .* a commit by stranger/)
})

test('a conflict is pending, even with red CI', async () => {
  const github = await githubForTest()
  submit(github, dependabot({ checks: red() }))
  github.push({ 'package-lock.json': '[]\n' })
  expect(await triage(github)).toMatchObject({ verdicts: ['pending'], writes: [] })
})

test.each([
  [
    'the log up to its error',
    {
      log: '2026-01-01T00:00:00.1Z \u001b[31mws is not a function\u001b[0m\n2026-01-01T00:00:01.1Z ##[error]Exit 1\nCleaning up\n',
    },
    'ws is not a function\nExit 1',
  ],
  [
    'the annotations once the log has expired',
    { annotations: [{ message: 'ws is not a function' }] },
    'ws is not a function',
  ],
])('red CI is closed, quoting %s', async (_, output, quoted) => {
  const github = await githubForTest()
  const pull = submit(github, dependabot({ checks: red(output) }))
  await triage(github)
  expect(pull.labels).toEqual(['recommend-close'])
  expect(pull.reviews[0].body).toContain(`\`\`\`text\n${quoted}\n\`\`\``)
})
