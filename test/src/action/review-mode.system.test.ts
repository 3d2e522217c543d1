import { expect, test } from 'vitest'
import { claim, claiming, modelForTest } from '../../support/model-server.js'
import { codePull } from '../../support/review.js'
import { runAction } from '../../support/run-bundle.js'

async function run(audit, inputs) {
  const { github, pull } = await codePull()
  github.settings.withheld = ['contents:write', 'checks', 'statuses', 'actions']
  github.sites.set('model.example.com', (await modelForTest({ audit })).handle)
  const model = { model: 'small', 'model-url': 'https://model.example.com/v1', 'model-key': 'model-secret' }
  return { github, ...(await runAction(github, { pull, inputs: { mode: 'review', ...model, ...inputs } })) }
}

test.each(['openai', 'anthropic'])(
  'reviews through the proxy with %s, on the example’s permissions',
  async (api) => {
    const { github, code, outputs, log } = await run(claiming({ bugs: [claim()] }), { 'model-api': api })
    expect([code, outputs]).toMatchObject([
      0,
      { review: 'changes_requested', verdict: 'rework', merged: 'false' },
    ])
    expect(github.writes).toMatchObject([{ event: 'REQUEST_CHANGES' }])
    expect(log.match(/.*model-secret.*/g)).toEqual(['::add-mask::model-secret'])
  },
)

test('a dry run previews in the summary', async () => {
  const { github, summary } = await run(claiming({ bugs: [claim()] }), { 'dry-run': 'true' })
  expect([summary, github.writes]).toEqual([expect.stringContaining('This divides by zero'), []])
})

test.each([
  [{}, '`model-key`'],
  [{ 'pr-number': 'all' }, 'takes one pull request'],
])('with %o and a refused key, the step fails and names %s', async (inputs, cause) => {
  const { github, code, log, outputs } = await run(() => ({ status: 401, message: 'No' }), inputs)
  expect([code, log, outputs.review, github.writes]).toEqual([
    1,
    expect.stringContaining(cause),
    undefined,
    [],
  ])
})
