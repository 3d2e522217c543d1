// What is mended under other shapes than the default, and what is left to the author.
import { expect, test } from 'vitest'
import { HOSTED, LINE, REPOSITORY, ruleUnderTest, SITE } from '../../support/judge.js'

const { row } = ruleUnderTest('format')
const NAME = `[Dripline](${REPOSITORY})`
const says = (text) => `- ${NAME} - ${text}`
const CAPITAL = { capital: true }

test.each([
  [{}, says('Waters \t slowly.'), LINE],
  [{}, LINE.replace('](', '] ('), LINE],
  [{}, HOSTED.replace('. [', '.['), HOSTED],
  [{}, LINE.replace(' - W', '\u00a0-  W'), LINE],
  [{}, says('Waters :seedling:'), says('Waters :seedling:.')],
  [{}, says('Waters &copy;'), says('Waters &copy;.')],
  [{ description: 'optional' }, `- ${NAME}:`, `- ${NAME}`],
  [{ notes: true }, `- ${NAME} (Go): Waters [MIT]`, `- ${NAME} (Go) - Waters. [MIT]`],
  [CAPITAL, says('a simple hose, a tap.'), says('A simple hose, a tap.')],
  [CAPITAL, says('`Go` - open-source hose'), says('`Go` - Open-source hose.')],
])('%j mends %s', async (options, line, mended) => {
  expect((await row({ options, line })).suggestion?.line).toBe(mended)
})

test.each([
  [CAPITAL, says('npm hose.')],
  [CAPITAL, says('open-webui hose.')],
  [CAPITAL, `- [garden/track](${REPOSITORY}) - track waters.`],
  [{}, `- ${NAME}-based hose.`],
  [{}, `- ${NAME}'s hose.`],
  [{}, `- ${NAME}, a hose.`],
  [{}, `- ${NAME} -5% water.`],
  [{}, says('*Waters?*')],
  [{}, `${LINE} [Shop](${SITE})`],
  [{ punctuation: 'never' }, says('Ann Lee, et al.')],
  [{ punctuation: 'never' }, says('Waters...')],
])('%j leaves %s', async (options, line) => {
  const { verdict, suggestion } = await row({ options, line })
  expect([verdict, suggestion]).toEqual(['rework', undefined])
})
