import { expect, test } from 'vitest'
import * as z from 'zod'
import { Model } from '../../../../src/io/llm/model.js'
import { modelForTest } from '../../../support/model-server.js'

const question = { instructions: 'Count.', prompt: 'How many?', schema: z.object({ amount: z.int() }) }
const GOOD = { amount: 3 }

/** The last of `replies` is given from then on. */
async function setUp(replies, { endpoint = {}, caps = {} } = {}) {
  const server = await modelForTest({ audit: () => (replies.length > 1 ? replies.shift() : replies[0]) })
  const limits = { calls: 20, tokens: 100_000, replyTokens: 500, ...caps }
  return { calls: server.calls, model: new Model({ ...server.endpoint, ...endpoint }, limits) }
}

test.each([
  ['openai', '/v1/chat/completions', { authorization: 'Bearer model-secret' }],
  ['anthropic', '/v1/messages', { 'x-api-key': 'model-secret' }],
])('%s is sent a schema, a cap and no tools', async (api, path, headers) => {
  const { model, calls } = await setUp([GOOD], { endpoint: { api } })
  expect(await model.ask(question)).toEqual({ ok: true, value: GOOD })
  expect(calls).toMatchObject([{ path, headers, body: { max_tokens: 500 } }])
  const { response_format, output_config, tools } = calls[0].body
  expect((response_format?.json_schema ?? output_config.format).schema.required).toEqual(['amount'])
  expect(tools).toBeUndefined()
  expect(model.usage).toEqual({ calls: 1, inputTokens: 100, outputTokens: 10 })
})

test.each([
  ['in a fence', '```json\n{"amount": 3}\n```'],
  ['behind thoughts', '<think>\nPerhaps {"amount": 1}.\n</think>\n\n{"amount": 3}'],
  ['in a fence behind thoughts', ' <think></think>\n```json\n{"amount": 3}\n```\n'],
  ['behind thoughts that the prompt opened', 'Let me count.</think>{"amount": 3}'],
  ['that quotes the tags', '{"quote": "<think>a</think>", "amount": 3}'],
  ['that quotes them behind thoughts', '<think>Hm.</think>{"quote": "</think>", "amount": 3}'],
])('JSON %s is accepted', async (_, text) => {
  const { model } = await setUp([{ text }])
  expect(await model.ask(question)).toEqual({ ok: true, value: GOOD })
})

test.each([
  [{ text: '<think>Perhaps {"amount": 3}' }, 'not the JSON'],
  [{ text: 'Three, I think.' }, 'not the JSON'],
  [{ amount: 'three' }, 'not the JSON'],
  [{ text: '{"amo', isCut: true }, '`review.reply-tokens`'],
  [{ status: 429, message: 'Slow down', headers: { 'retry-after': '0' } }, '429'],
  [{ status: 404, message: 'No such model' }, 'check `model` and `model-url`'],
  [{ status: 400, message: 'Exceeds the context size' }, '`review.context-tokens`'],
  [{ status: 307, headers: { location: '/elsewhere' } }, '307; check `model` and `model-url`'],
])('%o is tried once more, and no more', async (bad, why) => {
  const { model, calls } = await setUp([bad, GOOD, bad])
  expect(await model.ask(question)).toEqual({ ok: true, value: GOOD })
  expect(await model.ask(question)).toEqual({ ok: false, why: expect.stringContaining(why) })
  expect(calls).toHaveLength(4)
})

test('the retry speaks the dialect that a refusal asks for', async () => {
  const message = 'response_format json_schema is unavailable, and use max_completion_tokens'
  const { model, calls } = await setUp([{ status: 400, message }, GOOD])
  expect(await model.ask(question)).toEqual({ ok: true, value: GOOD })
  expect(calls[1].body).toMatchObject({
    response_format: { type: 'json_object' },
    max_completion_tokens: 500,
  })
  expect(calls[1].body.max_tokens).toBeUndefined()
  expect(calls[1].prompt).toContain('"amount"')
})

test.each([401, 403])('%i names `model-key`, hides the key, and ends all asking', async (status) => {
  const { model, calls } = await setUp([{ status, message: 'Incorrect key: model-secret' }])
  const error = await model.ask(question).catch(({ message }) => message)
  expect(error).toContain('`model-key`')
  expect(error.includes('region')).toBe(status === 403)
  expect(error).not.toContain('model-secret')
  await expect(model.ask(question)).rejects.toThrow('`model-key`')
  expect(calls).toHaveLength(1)
})

test.each([
  [{ calls: 2 }, '`review.max-calls`'],
  [{ tokens: 1100 }, '`review.max-tokens`'],
])('parallel calls keep within %o', async (caps, why) => {
  const { model, calls } = await setUp([GOOD], { caps })
  const outcomes = await Promise.all([1, 2, 3].map(() => model.ask(question)))
  expect(outcomes.filter(({ ok }) => !ok)).toEqual([{ ok: false, why: expect.stringContaining(why) }])
  expect(calls).toHaveLength(2)
})
