import { expect, test } from 'vitest'
import { summaryOfChange } from '../../../rules/model/change.js'
import { rowsWith } from '../../../rules/model/ledger.js'
import { authorItemBlocks } from '../../../src/report/author-items.js'
import { judge, LINE, REPOSITORY } from '../../support/judge.js'

async function asked(given) {
  const { ledger, changes } = await judge({ rules: { links: {} }, ...given })
  return authorItemBlocks(rowsWith('rework', ledger), changes.map(summaryOfChange)).join('\n\n')
}

const TRACKED = LINE.replace(REPOSITORY, `${REPOSITORY}?utm_source=x`)

test('the faults of two rules get one line that mends both', async () => {
  const text = await asked({ line: TRACKED.slice(0, -1) })
  expect(text.match(/```markdown\n.*/g)).toEqual([`\`\`\`markdown\n${LINE}`])
  expect(text).toContain('Write this in README.md')
  expect(text).not.toContain('Required')
})

test('a line that mends only a part says so, and the form is given for the rest', async () => {
  const text = await asked({ line: TRACKED.replace(' - Waters slowly.', '') })
  expect(text).toMatch(/has this form.*\n\n```text\n- \[Name\][^]*mend the rest by hand/)
})

test('it says whose description is meant', async () => {
  const text = await asked({ line: LINE.slice(0, -1), pull: { body: '' } })
  expect(text).toContain('the pull request’s description is empty')
  expect(text).toContain('the entry’s description does not end')
})
