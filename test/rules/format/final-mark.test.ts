import { expect, test } from 'vitest'
import { ruleUnderTest } from '../../support/judge.js'
import { entryLine, insertAfter, sampleList } from '../../support/sample-list.js'

const { row } = ruleUnderTest('format')
const describedAs = (description) =>
  row({ head: insertAfter(sampleList, '[Dewpoint]', entryLine('Dripline', { description })) })

test.each([
  ['“Waters while you sleep.”', 'pass'],
  ['“Waters while you sleep”', 'fail'],
])('%s: %s', async (description, status) => {
  expect((await describedAs(description)).status).toBe(status)
})

test.each(['पौधों को पानी देता है।', 'پودوں کو پانی دیتا ہے۔'])(
  'no period is offered behind %s',
  async (description) => {
    expect(JSON.stringify(await describedAs(description))).not.toContain(`${description}.`)
  },
)
