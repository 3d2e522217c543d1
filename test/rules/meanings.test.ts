import { expect, test } from 'vitest'
import { RULES } from '../../rules/index.js'
import { defineMessages } from '../../rules/model/evidence.js'
import { defineMeanings, isApprovable } from '../../rules/model/meaning.js'
import { reachability } from '../../rules/reachability.js'
import { GATES } from '../../src/judge/gates.js'

test('an approval settles these codes, and no other', () => {
  const rows = [...RULES, ...Object.entries(GATES).map(([id, gate]) => ({ id, meanings: {}, ...gate }))]
  const approvable = rows.flatMap(({ id, meanings = {} }) =>
    Object.entries(meanings).flatMap(([code, meaning]) =>
      meaning?.approvable ? `${id} ${code}${meaning.approvable === true ? '' : ', in some cases'}` : [],
    ),
  )
  expect(approvable.sort()).toEqual([
    'activity idle',
    'activity noRepository',
    'ci awaitsApproval',
    'ci deleted',
    'ci expired',
    'duplicate listedName',
    'duplicate mayBeSwapped',
    'duplicate mayBeSwappedOut',
    'duplicate nearTwin',
    'duplicate objectedTo',
    'duplicate openTwin',
    'duplicate putBack',
    'duplicate removalRefused',
    'duplicate swappedOut',
    'duplicate takenOut',
    'duplicate turnedDown',
    'files companion',
    'link-fix proofUnavailable',
    'link-fix unclear, in some cases',
    'link-fix unproven',
    'links unclear, in some cases',
    'ownership noRepository',
    'ownership unnamed',
    'reachability unclear, in some cases',
    'removal alive',
    'removal linkInHtml',
    'removal newHome',
    'removal notGone',
    'removal notLookedUp',
    'removal publisherLives',
    'removal secondProject',
    'removal unclear',
    'section needsPerson',
    'section newHeading',
    'section newSection',
    'single-entry addedText, in some cases',
    'single-entry blankLines',
    'single-entry edited',
    'single-entry moved',
    'single-entry outsideEntries',
    'single-entry removedText',
    'single-entry tooManyAdditions',
    'single-entry tooManyLinkFixes',
    'single-entry tooManyRemovals',
    'single-entry whiteSpace',
    'standing fewStars',
    'standing fork',
    'standing noRepository',
    'standing otherLicense',
    'standing unnamedLicense',
    'standing young',
  ])
})

test.each([
  ['bot-wall', true],
  ['timeout', false],
])('of the sites that would not say, %s is approvable: %s', (code, expected) => {
  expect(isApprovable(reachability, { code: 'unclear', data: { code }, saw: '' })).toBe(expected)
})

test('a misspelt code does not compile, and settles nothing', () => {
  const say = defineMessages({ idle: () => 'it is idle' })
  // @ts-expect-error -- there is no such code
  const meanings = defineMeanings(say, { idel: { approvable: true } })
  expect(isApprovable({ meanings }, say.idle())).toBe(false)
})

test('a rule that cannot be turned off holds what none vouches for', () => {
  expect(RULES.filter((rule) => 'ifUnvouched' in rule).map(({ enabled }) => enabled)).toEqual(['always'])
})
