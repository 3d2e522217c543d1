// Which model to ask, and where.
import { parseUrl } from '../../../rules/model/identity.js'
import { quote } from '../../../rules/model/phrases.js'
import { RunError } from '../../run-error.js'

const MAKERS = { openai: 'https://api.openai.com/v1', anthropic: 'https://api.anthropic.com/v1' }

export interface Endpoint {
  model: string
  api: keyof typeof MAKERS
  url: string
  /** Empty for a server that takes none. */
  key: string
}

export type GivenEndpoint = Partial<Record<keyof Endpoint, string>>

const isApi = (name: string): name is Endpoint['api'] => Object.hasOwn(MAKERS, name)

function baseUrl(given: string, api: Endpoint['api']): string {
  const url = parseUrl(given)
  // Not quoted: a key may have been pasted into it.
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search) {
    throw new RunError(
      '`model-url` is not a plain http or https address. Give one such as http://127.0.0.1:8080/v1, and the key in `model-key`.',
    )
  }
  const path = url.pathname.replace(/\/+$/, '').replace(/\/(?:chat\/completions|messages)$/, '')
  return `${url.origin}${path || (api === 'anthropic' ? '/v1' : '')}`
}

/** Gives `undefined` if no model is named. A key alone is no mistake: a workflow may pass it in any case. */
export function endpointOf(given: GivenEndpoint): Endpoint | undefined {
  const [model = '', url = '', key = ''] = [given.model, given.url, given.key].map((text) => text?.trim())
  const api = given.api?.trim().toLowerCase() || 'openai'
  if (!isApi(api))
    throw new RunError(`\`model-api\` is ${quote(api)}. Set it to \`openai\` or \`anthropic\`.`)
  if (!model && url)
    throw new RunError('`model-url` is set, but `model` is not. Name the model to ask there.')
  if (!model) return undefined
  if (/[^!-~]/.test(key)) {
    throw new RunError('`model-key` holds a space or a character that no key has. Set it to the key alone.')
  }
  return { model, api, key, url: url ? baseUrl(url, api) : MAKERS[api] }
}
