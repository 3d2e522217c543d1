import { expect, test } from 'vitest'
import { endpointOf } from '../../../../src/io/llm/endpoint.js'

test.each([
  [{}, 'https://api.openai.com/v1'],
  [{ api: 'Anthropic' }, 'https://api.anthropic.com/v1'],
  [{ api: 'anthropic', url: 'https://gateway.example.com' }, 'https://gateway.example.com/v1'],
  [{ url: ' http://127.0.0.1:8080/v1/chat/completions/ ' }, 'http://127.0.0.1:8080/v1'],
])('%o is asked at %s', (given, url) => {
  expect(endpointOf({ model: 'small', ...given }).url).toBe(url)
})

test('a key alone sets no model', () => {
  expect(endpointOf({ key: 'secret' })).toBeUndefined()
})

test.each([
  [{ model: 'small', api: 'gemini' }, '`model-api`'],
  [{ url: 'https://example.com' }, '`model` is not'],
  [{ model: 'small', url: 'localhost:8080' }, '`model-url`'],
  [{ model: 'small', url: 'https://me:secret@example.com' }, '`model-url`'],
  [{ model: 'small', key: 'Bearer secret' }, '`model-key`'],
])('%o is refused, without showing a secret', (given, cause) => {
  expect(() => endpointOf(given)).toThrow(cause)
  expect(() => endpointOf(given)).not.toThrow('secret')
})
