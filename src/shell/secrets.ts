// What a command must not find in its environment, nor get quoted in a post.

/** What these hold is withheld under any other name too. */
const KNOWN =
  /^(?:(?:GITHUB|GH)_(?:ENTERPRISE_)?TOKEN|LISTKEEPER_MODEL_KEY|(?:OPENAI|ANTHROPIC)_API_KEY|ACTIONS_\w+_TOKEN)$/
const SECRET_NAME = /(?:^|[_-])(?:TOKEN|(?:API|ACCESS|PRIVATE|MODEL)[_-]?KEY|SECRET|PASSWORD|PAT)(?:$|[_-])/i
/** A runner's services and an action's inputs, and the files through which one step commands the later ones. */
const RUNNER_NAME = /^(?:ACTIONS_|INPUT_|GITHUB_(?:ENV|PATH|OUTPUT|STATE|STEP_SUMMARY)$)/
const GITHUB_TOKEN = /\b(?:gh[pousr]_|github_pat_)\w{20,}/g
/** A shorter value would be found in text that has nothing to do with it. */
const SHORTEST_SOUGHT = 8

/** As git's `http.extraheader` holds it. */
const asBasicAuth = (token: string) => Buffer.from(`x-access-token:${token}`).toString('base64')

const valuesOf = (env: NodeJS.ProcessEnv, names: RegExp) =>
  Object.entries(env).flatMap(([name, value]) => (names.test(name) && value?.trim()) || [])

export class Secrets {
  readonly #values: string[]

  /** `others` are secrets that came from elsewhere, such as the token of GitHub's own command line. */
  constructor(
    private readonly env: NodeJS.ProcessEnv,
    others: readonly string[],
  ) {
    this.#values = [...others, ...valuesOf(env, KNOWN)].flatMap((value) =>
      value ? [value, asBasicAuth(value)] : [],
    )
  }

  #isWithheld(name: string, value = ''): boolean {
    if (SECRET_NAME.test(name) || RUNNER_NAME.test(name) || value.search(GITHUB_TOKEN) >= 0) return true
    return this.#values.some((secret) =>
      secret.length < SHORTEST_SOUGHT ? value === secret : value.includes(secret),
    )
  }

  /** The environment without its secrets, but for those named in `passed`. */
  environment(passed: readonly string[]): NodeJS.ProcessEnv {
    const withheld = Object.keys(this.env).filter(
      (name) => !passed.includes(name) && this.#isWithheld(name, this.env[name]),
    )
    // Git refuses to start if one of the settings that this counts is missing.
    if (withheld.some((name) => name.startsWith('GIT_CONFIG_'))) withheld.push('GIT_CONFIG_COUNT')
    return Object.fromEntries(Object.entries(this.env).filter(([name]) => !withheld.includes(name)))
  }

  redact(text: string): string {
    return [...this.#values, ...valuesOf(this.env, SECRET_NAME)]
      .filter((secret) => secret.length >= SHORTEST_SOUGHT)
      .reduce((rest, secret) => rest.replaceAll(secret, '***'), text)
      .replace(GITHUB_TOKEN, '***')
  }
}
