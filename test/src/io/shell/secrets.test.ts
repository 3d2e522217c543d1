import { tmpdir } from 'node:os'
import { describe, expect, test } from 'vitest'
import { Secrets } from '../../../../src/io/shell/secrets.js'

const TOKEN = 'token-from-gh'
const ORDINARY = {
  PATH: '/bin',
  CI: 'true',
  LANG: 'C',
  JAVA_HOME: '/jdk',
  https_proxy: 'http://proxy.invalid:8080',
}

describe('a command’s environment', () => {
  test.each([
    { GH_TOKEN: 'another' },
    { PGPASSWORD: 'a', DB_PASS: 'b', OPENAI_KEY: 'c', GPG_PASSPHRASE: 'd', DATABASE_URL: 'e' },
    { HARMLESS_LOOKING: 'x', SSH_AUTH_SOCK: '/agent' },
    { ACTIONS_RUNTIME_TOKEN: 'runtime', GITHUB_ENV: 'file', 'INPUT_MODEL-KEY': 'k' },
    { GIT_CONFIG_COUNT: '1', GIT_CONFIG_VALUE_0: 'AUTHORIZATION: basic abc' },
    { HTTPS_PROXY: 'http://me:pw@proxy.invalid' },
    { GOFLAGS: `-token=${TOKEN}` },
    { CFLAGS: `-DTOKEN=ghp_${'a'.repeat(36)}` },
  ])('lacks %j', (variables) => {
    const secrets = new Secrets({ ...ORDINARY, ...variables }, TOKEN)
    expect([secrets.environment([]), secrets.withheld([])]).toEqual([ORDINARY, Object.keys(variables).sort()])
  })

  test('gets a variable by its name alone', () => {
    const secrets = new Secrets({ GITHUB_TOKEN: TOKEN, COPY: TOKEN }, TOKEN)
    expect(secrets.environment(['GITHUB_TOKEN'])).toEqual({ GITHUB_TOKEN: TOKEN })
  })
})

describe('masking', () => {
  const KEY = 'sk-demo-4fT9xQ2mZ7vL1pR8wK3nB6yH0cJ5dG'
  const PEM =
    '-----BEGIN KEY-----\nMIIEvQIBADANBgkqhkiG9w0BAQEFAASC\nBKcwggSjAgEAAoIBAQC7VJTUt9Us8cKj\n-----END KEY-----'
  const secrets = new Secrets(
    {
      USER: 'alexandra',
      ANY: KEY,
      SIGNING: PEM,
      PHRASE: 'say "open sesame" twice',
      DB_PASS: 'tiger',
      PLAIN: 'hunter2',
      DATABASE_URL: 'postgres://app:p%40ss@db.invalid:5432/app',
      DEBUG: '1',
      EDITOR: 'vim',
      BRANCH: 'main',
      PGPORT: '5432',
      USE_AUTH: 'true',
      RAILS_ENV: 'development',
      OLDPWD: tmpdir(),
      SUDO_USER: 'alexandra',
    },
    TOKEN,
  )

  test.each([
    ['a value', KEY],
    ['the GitHub token', TOKEN],
    ['a GitHub token that was read elsewhere', `gho_${'a'.repeat(36)}`],
    ['an app’s token, with its dots', `ghs_12345_${'a'.repeat(20)}.b-c.${'d'.repeat(20)}`],
    ['a value that is wrapped', `${KEY.slice(0, 9)}\r\n   ${KEY.slice(9, 20)}\n${KEY.slice(20)}`],
    [
      'a value with a colour inside',
      `${KEY.slice(0, 12)}\x1b[31m${KEY.slice(12, 24)}\x1b[0m${KEY.slice(24)}`,
    ],
    ['the start of a value', KEY.slice(0, 20)],
    ['the end of a value', KEY.slice(-18)],
    ['a value of several lines', PEM],
    ['the same, as a shell joins it', PEM.replaceAll('\n', ' ')],
    ['the same, in JSON', JSON.stringify(PEM).slice(1, -1)],
    ['one of its lines', PEM.split('\n')[2]],
    ['a phrase in a URL', encodeURIComponent('say "open sesame" twice')],
    ['hexadecimal', Buffer.from(KEY).toString('hex')],
    ['a short password', 'tiger'],
    ['a short value of letters and digits', 'hunter2'],
    ['the password of a URL', 'p@ss'],
  ])('hides %s', (_, text) => {
    expect(secrets.mask(`got <${text}>.`)).toBe('got <***>.')
  })

  test.each(['', 'a:', 'x:y:'])('hides base64 of a value behind “%s”', (prefix) => {
    const wrapped = btoa(`${prefix}${KEY}\n`).replace(/.{20}/g, '$&\n')
    expect(secrets.mask(wrapped)).toMatch(/^\w{0,6}\*\*\*[\w=\n]{0,6}$/)
  })

  test('leaves alone what only looks like a short or ordinary value', () => {
    const text = `1 test failed: main() is true for tigers in vim, at db.invalid:5432 (development) in ${tmpdir()}, as alexandra`
    expect(secrets.mask(text)).toBe(text)
  })
})
