import { expect, test } from 'vitest'
import { policyOf } from '../../../src/policy/policy.js'
import { permissionsFor, triggersFor } from '../../../src/policy/workflow-needs.js'

const WORDS = { merge: { approval: 'optional' } }
const DASHBOARD = { triage: { dashboard: true } }

test.each([
  ['merge', {}, 'contents pull-requests'],
  ['merge', { merge: { comment: '' } }, 'contents'],
  ['merge', { merge: { comment: '', repair: true } }, 'contents pull-requests'],
  ['merge', { merge: { comment: '', approval: 'required' } }, 'contents pull-requests'],
  ['merge', { merge: { dispatch: ['site.yml'] } }, 'contents pull-requests actions'],
  ['merge', DASHBOARD, 'contents pull-requests'],
  ['merge', { ...WORDS, ...DASHBOARD }, 'contents pull-requests issues'],
  ['triage', {}, 'pull-requests issues'],
  ['triage', { triage: { 'update-branches': true } }, 'contents pull-requests issues'],
  ['audit', {}, 'issues'],
  ['audit', { audit: { fix: true } }, 'contents pull-requests issues'],
  ['review', {}, 'pull-requests'],
])('%s under %j may write: %s', (mode, layer, scopes) => {
  const writes = permissionsFor([mode], policyOf([layer])).filter(({ level }) => level === 'write')
  expect(writes.map(({ scope }) => scope).join(' ')).toBe(scopes)
})

test('one job for two modes names each scope once, with the reasons for its highest level', () => {
  expect(permissionsFor(['merge', 'triage'], policyOf([]))).toEqual([
    { scope: 'contents', level: 'write', purposes: ['merge'] },
    { scope: 'pull-requests', level: 'write', purposes: ['comment', 'label'] },
    { scope: 'issues', level: 'write', purposes: ['create labels'] },
    { scope: 'checks', level: 'read', purposes: ['see CI'] },
    { scope: 'statuses', level: 'read', purposes: ['see CI'] },
    { scope: 'actions', level: 'read', purposes: ['see CI that awaits approval'] },
  ])
})

test.each([
  [{}, []],
  [DASHBOARD, []],
  [WORDS, ['pull_request_target labeled,unlabeled', 'issue_comment created']],
  [
    { ...WORDS, ...DASHBOARD },
    ['pull_request_target labeled,unlabeled', 'issues edited', 'issue_comment created'],
  ],
])('under %j a merge also starts on %j', (layer, more) => {
  expect(triggersFor(['merge'], policyOf([layer])).map(({ event, types }) => `${event} ${types}`)).toEqual([
    'pull_request_target opened,synchronize,reopened,edited,ready_for_review',
    ...more,
    'schedule ',
  ])
})
