import { expect, test } from 'vitest'
import { workflowStartedBy } from '../../../src/judge/workflow-starts.js'

const LINT = 'jobs: { lint: { steps: [{ run: npx awesome-lint }] } }'

const started = (source, { ignored = '', ...push } = {}) =>
  workflowStartedBy(
    { branch: 'main', paths: ['docs/list.md'], isFirstHead: true, ...push },
    { path: '.github/workflows/ci.yml', source },
    (name) => name === ignored,
  )

test.each([
  ['pull_request', true],
  ['[push, pull_request_target]', true],
  ['[push, pull_request_review]', false],
  ['{ pull_request: { types: [closed, labeled] } }', false],
  ['{ pull_request: { branches: [main] } }', true],
  ['{ pull_request: { branches: ["release/**"] } }', false],
  ['{ pull_request: { branches-ignore: [main] } }', false],
  ['{ pull_request: { paths: ["**.md"] } }', true],
  ['{ pull_request: { paths: ["**/list.md"] } }', true],
  ['{ pull_request: { paths: ["*.md"] } }', false],
  ['{ pull_request: { paths: ["docs/listxmd"] } }', false],
  ['{ pull_request: { paths: ["**", "!docs/**"] } }', false],
  ['{ pull_request: { paths: ["!docs/**", "**"] } }', true],
  ['{ pull_request: { paths-ignore: ["**.md"] } }', false],
  ['{ pull_request: { paths-ignore: ["docs/lists?.md"] } }', true],
  ['{ pull_request: { paths: ["docs/*.md"] } }', true],
  ['{ pull_request: { paths: ["src/**", "docs/lists?.md"] } }', true],
  ['[pull_request', true],
])('on: %s starts: %s', (on, expected) => {
  expect(started(`on: ${on}\n${LINT}`)).toBe(expected ? 'ci.yml' : undefined)
})

test('a workflow for openings alone is not awaited after a push', () => {
  const source = `name: Welcome\non: { pull_request_target: { types: [opened] } }\n${LINT}`
  expect([started(source), started(source, { isFirstHead: false })]).toEqual(['Welcome', undefined])
})

test.each(['CI', 'lint', 'CI / lint'])('one that is ignored as %s is not awaited', (ignored) => {
  expect(started(`name: CI\non: pull_request\n${LINT}`, { ignored })).toBeUndefined()
})

test('one file that starts it is enough, and so is one job that counts', () => {
  const jobs =
    'jobs: { keep: { steps: [{ uses: someone/listkeeper@v1 }] }, lint: { steps: [{ run: make }] } }'
  const source = `on: { pull_request: { paths: ["*.md"] } }\n${jobs}`
  expect(started(source, { paths: ['logo.svg', 'README.md'] })).toBe('ci.yml')
})

test('Listkeeper does not wait for itself', () => {
  const jobs = 'jobs: { keep: { steps: [{ run: date }, { uses: someone/listkeeper@v1 }] } }'
  expect(started(`on: pull_request_target\n${jobs}`)).toBeUndefined()
})
