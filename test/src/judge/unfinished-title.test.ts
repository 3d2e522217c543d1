import { expect, test } from 'vitest'
import { unfinishedMark } from '../../../src/judge/unfinished-title.js'

test.each([
  '[WIP] Add Hoe',
  'wip: add Hoe',
  'WIP Add Hoe',
  '(Draft) Add Hoe',
  'Draft: Add Hoe',
  'Draft - Add Hoe',
  '⚠️ WIP: Add Hoe',
  '🚧 Add Hoe',
  'Add Hoe [work in progress]',
  'Add Hoe (WIP)',
  'Add Hoe - WIP',
  '[DNM] Add Hoe',
  '[do-not-merge] Add Hoe',
  'Add Hoe, don’t merge yet',
  'DO NOT MERGE',
  'Add Hoe WIP',
  '[Draft PR] Add Hoe',
  '[WIP/RFC] Add Hoe',
  'WIP-Add Hoe',
])('%j asks to wait', (title) => expect(unfinishedMark(title)).toBeDefined())

test.each([
  'Add Wiper',
  'Wipe: add to Tools',
  'Drafting tools: add Hoe',
  'Draft.js: add to Editors',
  'Draft Hoe for the list',
  'Add Draft',
  'Add WIP',
  'Add [Draft](https://example.com)',
  'wip-tracker: add',
  'Add Hoe, a tool to merge beds',
])('%j does not', (title) => expect(unfinishedMark(title)).toBeUndefined())
