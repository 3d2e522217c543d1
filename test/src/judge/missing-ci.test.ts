import { expect, test } from 'vitest'
import { missingWorkflows } from '../../../src/judge/missing-ci.js'
import { mergeSettings } from '../../../src/policy/merge-settings.js'

const workflow = (on) => `name: CI\non: ${on}\njobs: { lint: { runs-on: linux, steps: [{ run: make }] } }\n`
const [OPENED, LATER] = [new Date(0), new Date(1000)]

function missing({ file = 'ci.yml', mode = '100644', on = 'pull_request', ignored = [], ...more }) {
  const { checks = [], headSince = OPENED, isDisabled = false, ownFile = 'listkeeper.yml' } = more
  const session = {
    objects: {
      folder: async (_tip, folder) => [{ path: `${folder}/${file}`, mode }],
      bytes: async () => Buffer.from(workflow(on)),
    },
    ownJob: { workflowFile: ownFile },
    ci: { isDisabled: async (path) => isDisabled && path === '.github/workflows/ci.yml' },
  }
  const snapshot = { home: { branch: 'main' }, pull: { checks, createdAt: OPENED, headSince } }
  return missingWorkflows(session, snapshot, ['README.md'], mergeSettings.parse({ 'ignore-checks': ignored }))
}

const ON_OPENING = '{ pull_request: { types: [opened] } }'

test.each([
  ['has no check', {}],
  ['ends in .yaml', { file: 'ci.yaml' }],
  ['is not the one that ran', { checks: [{ source: 'run', name: 'CI', workflow: { file: 'docs.yml' } }] }],
  ['only shares its name with a status', { checks: [{ source: 'status', name: 'CI' }] }],
  ['is not the run without jobs', { checks: [{ source: 'run', name: 'Docs' }] }],
  ['is not the ignored one', { ignored: ['docs'] }],
  ['starts on opening, with this commit', { on: ON_OPENING }],
])('a workflow is missed that %s', async (_title, state) => {
  expect(await missing(state)).toEqual(['CI'])
})

test.each([
  ['has a check', { checks: [{ name: 'other' }, { workflow: { file: 'ci.yml' } }] }],
  ['has a run without jobs', { checks: [{ name: 'other' }, { source: 'run', name: 'CI' }] }],
  ['is our own', { ownFile: 'ci.yml' }],
  ['is ignored', { ignored: ['CI.yml'] }],
  ['is disabled', { isDisabled: true }],
  ['is a backup', { file: 'ci.yml.old' }],
  ['is a link', { mode: '120000' }],
  ['starts on a push alone', { on: 'push' }],
  ['started on opening, with an earlier commit', { on: ON_OPENING, headSince: LATER }],
])('none is missed that %s', async (_title, state) => {
  expect(await missing(state)).toEqual([])
})
