import { expect, test } from 'vitest'
import { Secrets } from '../../../src/shell/secrets.js'

const TOKEN = 'token-from-gh'
const HARMLESS = { PATH: '/bin', CI: 'true', GITHUB_REPOSITORY: 'a/b', TOKENIZERS_PARALLELISM: 'true' }

test.each([
  { GH_TOKEN: 'another' },
  { OPENAI_API_KEY: 'sk-12345678', COPY: 'sk-12345678' },
  { LISTKEEPER_MODEL_KEY: 'b', COPY: 'b' },
  { MIRROR: `https://me:${TOKEN}@example.com` },
  { OTHER: `ghp_${'a'.repeat(36)}` },
  {
    ACTIONS_RUNTIME_TOKEN: 'runtime',
    ACTIONS_ID_TOKEN_REQUEST_URL: 'url',
    GITHUB_ENV: 'file',
    'INPUT_MODEL-KEY': 'k',
  },
  { GIT_CONFIG_COUNT: '1', GIT_CONFIG_VALUE_0: `AUTHORIZATION: basic ${btoa(`x-access-token:${TOKEN}`)}` },
])('withholds %j', (variables) => {
  expect(new Secrets({ ...HARMLESS, ...variables }, [TOKEN]).environment([])).toEqual(HARMLESS)
})

test('a variable is passed by its name alone', () => {
  const secrets = new Secrets({ GITHUB_TOKEN: TOKEN, COPY: TOKEN }, [])
  expect(secrets.environment(['GITHUB_TOKEN'])).toEqual({ GITHUB_TOKEN: TOKEN })
})

test('redacts what a command may have read elsewhere', () => {
  expect(new Secrets({}, [TOKEN]).redact(`${TOKEN} and gho_${'a'.repeat(36)}.`)).toBe('*** and ***.')
})
