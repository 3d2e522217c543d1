// What a command must not find in its environment, and what must not be posted or pushed.
import { existsSync } from 'node:fs'
import { isAbsolute } from 'node:path'
import { unescape } from 'node:querystring'
import { stripVTControlCharacters } from 'node:util'
import { ORDINARY_VARIABLES } from './ordinary-variables.js'
import { LONG_VALUE, SecretSearch, type Secret, type Sighting } from './secret-search.js'

/** A name never lets a variable through. It only makes the search for its value keener. */
const SECRET_NAME = /PASS|SECRET|CREDENTIAL|(?:TOKEN|KEY|AUTH|_PWD|(?:^|_)(?:PAT|PIN))$/i
const SETTING =
  /^(?:true|false|none|null|(?:en|dis)abled|default|required|production|development|localhost|127\.0\.0\.1)$/i
const LETTERS_AND_DIGITS = /^(?=.*[a-z])(?=.*\d).{6}/i
const SHORTEST_SOUGHT = 4
/** The password in a URL, or else its user, which is then a token. */
const URL_CREDENTIAL = /:\/\/(?:[^\s/:@]*:([^\s/]+)|([^\s/:@]{16,}))@/g

const credentialsIn = (value: string) =>
  [...value.matchAll(URL_CREDENTIAL)].map(([, password, user = '']) => password ?? user)

/** Output is full of `1`, `true`, `main` and folders, and would be unreadable without them. */
function isWorthSeeking({ value, isSure }: Secret): boolean {
  if (value.length < SHORTEST_SOUGHT || SETTING.test(value)) return false
  if (isAbsolute(value) && existsSync(value)) return false
  return isSure || value.length >= LONG_VALUE || LETTERS_AND_DIGITS.test(value)
}

function secretsOf(name: string, value: string): Secret[] {
  const credentials = credentialsIn(value).flatMap((credential) => [credential, unescape(credential)])
  return [
    { name, value, isSure: SECRET_NAME.test(name) },
    ...credentials.map((credential) => ({ name, value: credential, isSure: true })),
  ]
}

export class Secrets {
  /** The names of all but the ordinary variables. */
  readonly #private: string[]
  readonly #search: SecretSearch

  /** The GitHub `token` may have come from elsewhere than the environment. */
  constructor(
    private readonly env: NodeJS.ProcessEnv,
    token: string,
  ) {
    const tokens = [{ name: 'the GitHub token', value: token, isSure: true }].filter(isWorthSeeking)
    const tokenSearch = new SecretSearch(tokens)
    const valueOf = (name: string) => env[name]?.trim() ?? ''
    const isOrdinary = (name: string) =>
      ORDINARY_VARIABLES.has(name) &&
      credentialsIn(valueOf(name)).length === 0 &&
      tokenSearch.in(valueOf(name)).length === 0
    const names = Object.keys(env).sort()
    const ordinaryValues = names.filter(isOrdinary).map(valueOf)
    this.#private = names.filter((name) => !isOrdinary(name))
    const secrets = this.#private
      .flatMap((name) => secretsOf(name, valueOf(name)))
      .filter((secret) => isWorthSeeking(secret) && (secret.isSure || !ordinaryValues.includes(secret.value)))
    this.#search = new SecretSearch([...secrets, ...tokens])
  }

  /** The names of the variables that a command lacks if it is given those in `passed`. */
  withheld(passed: readonly string[]): string[] {
    return this.#private.filter((name) => !passed.includes(name))
  }

  environment(passed: readonly string[]): NodeJS.ProcessEnv {
    const withheld = this.withheld(passed)
    return Object.fromEntries(Object.entries(this.env).filter(([name]) => !withheld.includes(name)))
  }

  /** Where `text` holds the value of a variable that is not ordinary, be it passed or withheld. */
  sightedIn(text: string): Sighting[] {
    return this.#search.in(text)
  }

  /** Colours go first: one in the middle of a secret would hide it from the search, and not from a reader. */
  mask(output: string): string {
    const text = stripVTControlCharacters(output)
    const sightings = this.sightedIn(text)
    const between = sightings.map(({ start }, index) => text.slice(sightings[index - 1]?.end ?? 0, start))
    return [...between, text.slice(sightings.at(-1)?.end ?? 0)].join('***')
  }
}
