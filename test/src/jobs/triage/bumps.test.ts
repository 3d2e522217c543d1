import { expect, test } from 'vitest'
import { readBumps, warnsOfBreakage } from '../../../../src/jobs/triage/bumps.js'
import { stepBetween } from '../../../../src/jobs/triage/versions.js'

test.each([
  ['7.4.2', '7.4.6', 'patch'],
  ['0.5.1', '0.5.2', 'patch'],
  ['1.2.3.4', '1.2.3.5', 'patch'],
  ['18.1.0-alpine', '18.1.1-alpine', 'patch'],
  ['1.9.0', '1.10.0', 'minor'],
  ['v4', 'v4.1.0', 'minor'],
  ['^1.2.0', '^1.3.0', 'minor'],
  ['~> 2.0', '~> 2.1', 'minor'],
  ['0.5.0', '0.7.0', 'early-minor'],
  ['0.9.0', '1.0.0', 'major'],
  ['3', '4', 'major'],
  ['2023.7.22', '2024.2.2', 'major'],
  ['1.3.0', '1.2.9', 'downgrade'],
  ['1.2.0', '1.2.1-rc.1', 'pre-release'],
  ['1.2.0', '1.3.0b2', 'pre-release'],
  ['18.1-alpine', '18.2-slim', 'unreadable'],
  ['a81bbbf', '5a4ac90', 'unreadable'],
  ['0.0.0-20220722-abc', '0.0.0-20230101-def', 'unreadable'],
  ['>=1,<2', '>=1,<3', 'unreadable'],
])('%s to %s is %s', (from, to, step) => expect(stepBetween(from, to)).toBe(step))

const trailer = (...blocks) =>
  `Bump\n\n---\nupdated-dependencies:\n${blocks.map((block) => `- dependency-name: ${block}\n`).join('')}...\n`
const typed = (name, type) => `${name}\n  update-type: version-update:semver-${type}`

test.each([
  [
    'a title with a prefix and a folder',
    { title: 'build(deps): bump ws from 7.4.2 to 7.5.0 in /site' },
    { ws: 'minor' },
  ],
  ['a requirement', { title: '⬆️ Update rake requirement from ~> 10.0 to ~> 13.0' }, { rake: 'major' }],
  [
    'release notes that tell of other bumps',
    {
      body: 'Bumps [ws](https://x.example) from 7.4.2 to 7.4.6.\r\n<details><details></details>\nBump tap from 1 to 2\n</details>',
    },
    { ws: 'patch' },
  ],
  [
    'a group in sentences',
    {
      body: 'Updates `ws` from 7.4.2 to 7.4.6\n<details>x</details>\n\nUpdates `@scope/net` from 0.5.0 to 0.7.0',
    },
    { ws: 'patch', '@scope/net': 'early-minor' },
  ],
  [
    'a group in a table',
    {
      body: '| Package | From | To |\n| --- | --- | --- |\n| [ws](https://x.example) | `7.4.2` | `7.5.0` |\n| jest | `28.1.0` | `29.0.0` |',
    },
    { ws: 'minor', jest: 'major' },
  ],
  [
    'a trailer that is graver than the title',
    { title: 'Bump ws from 7.4.2 to 7.4.6', messages: [trailer(typed('ws', 'major'))] },
    { ws: 'major' },
  ],
  [
    'a trailer’s version below 1.0',
    { messages: [trailer(`${typed('"@a/b"', 'minor')}\n  dependency-version: 0.7.0`)] },
    { '@a/b': 'early-minor' },
  ],
  [
    'a trailer’s dependency that nothing describes',
    { messages: [trailer(typed('ws', 'patch'), 'tar')] },
    { ws: 'patch', tar: 'unreadable' },
  ],
  [
    'Renovate’s table with badges',
    {
      title: 'Update dependency ws to v7.4.6',
      body: '| Package | Change | [Age](https://x.example) |\n|---|---|---|\n| [ws](https://x.example) ([source](https://y.example)) | [`^7.4.2` → `^7.4.6`](https://z.example) | ![age](https://b.example) |\n',
    },
    { ws: 'patch' },
  ],
  [
    'Renovate’s group with a digest',
    {
      body: '| Package | Type | Update | Change |\n|---|---|---|---|\n| a | action | minor | `v4.1.0` -> `v4.2.0` |\n| b | action | digest | `a81bbbf` -> `5a4ac90` |',
    },
    { a: 'minor', b: 'unreadable' },
  ],
  [
    'Renovate’s lock file maintenance',
    { body: '| Update | Change |\n|---|---|\n| lockFileMaintenance | All locks refreshed |' },
    { lockFileMaintenance: 'unreadable' },
  ],
  ['a title that names one version', { title: 'Update dependency ws to v8' }, {}],
])('reads %s', (_, text, steps) => {
  const bumps = readBumps({ title: '', body: '', messages: [], ...text })
  expect(Object.fromEntries(bumps.map(({ name, step }) => [name, step]))).toEqual(steps)
})

test.each([
  ['<h3>⚠ BREAKING CHANGES</h3>', true],
  ['### Breaking\n- Drop Node 16', true],
  ['<li><strong>Breaking:</strong> the flag is gone</li>', true],
  ['<li>feat(api)!: rename the option</li>', true],
  ['This is backwards incompatible.', true],
  ['No breaking changes in 1.1. One breaking change in 1.2.', true],
  ['There are no breaking changes.', false],
  ['A non-breaking change.', false],
  ['Fix line breaking in tables', false],
])('%s warns of breakage: %s', (text, warns) => expect(warnsOfBreakage(text)).toBe(warns))
