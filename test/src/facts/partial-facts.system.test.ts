import { expect, test } from 'vitest'
import { NotChecked } from '../../../rules/model/facts.js'
import {
  offlineFacts,
  projectFacts,
  tokenlessFacts,
  uncheckedRules,
} from '../../../src/facts/partial-facts.js'
import { directConnection, githubForTest } from '../../support/github-for-tests.js'
import { judge } from '../../support/judge.js'

test('offline, every fact is refused as not checked', async () => {
  const questions = Object.values(offlineFacts()).filter((fact) => typeof fact === 'function')
  expect(questions.length).toBeGreaterThan(0)
  for (const ask of questions)
    await expect(ask({ forge: 'github', path: 'seedlings/dripline' })).rejects.toEqual(
      new NotChecked('not checked offline'),
    )
})

test('without a token, what GitHub knows is refused for that reason', async () => {
  await expect(tokenlessFacts().otherPulls(new Date())).rejects.toEqual(
    new NotChecked('not checked without a token'),
  )
})

test('the projects of today come with no other pull request', async () => {
  const github = await githubForTest()
  github.openPull({ changes: { 'notes.md': 'Notes\n' } })
  expect(await projectFacts(directConnection(github)).otherPulls(new Date(0))).toEqual([])
})

test('names the rules that went without a fact, and no other', async () => {
  const { ledger } = await judge({ pulls: new NotChecked('not checked offline') })
  expect(uncheckedRules(ledger)).toEqual(['duplicate'])
})
