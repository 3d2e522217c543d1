import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { onTestFinished, vi } from 'vitest'
import { listenOnLoopback } from './loopback.js'

const USAGE = { input: 100, output: 10 }

/** What a model that finds nothing, refutes nothing and rewords politely would say. */
const DEFAULTS = {
  audit: () => ({ findings: [] }),
  refute: () => ({ reason: 'It holds.', refuted: false }),
  rewrite: () => ({ message: 'A calm message.', suggestion: 'A calm suggestion.' }),
}

function describe(request, body) {
  const prompt = JSON.stringify([body.system, body.messages]).replaceAll('\\n', '\n').replaceAll('\\"', '"')
  const step = /Rewrite a review/.test(prompt) ? 'rewrite' : /Try to refute/.test(prompt) ? 'refute' : 'audit'
  return {
    path: request.url,
    headers: request.headers,
    body,
    prompt,
    step,
    audit: /Audit: (\w+)/.exec(prompt)?.[1],
  }
}

function completion(path, content, isCut) {
  if (path.endsWith('/messages')) {
    const usage = { input_tokens: USAGE.input, output_tokens: USAGE.output }
    const stop_reason = isCut ? 'max_tokens' : 'end_turn'
    return { type: 'message', id: 'm', content: [{ type: 'text', text: content }], stop_reason, usage }
  }
  return {
    choices: [{ message: { role: 'assistant', content }, finish_reason: isCut ? 'length' : 'stop' }],
    usage: { prompt_tokens: USAGE.input, completion_tokens: USAGE.output },
  }
}

/**
 * A scripted model on loopback, in both protocols. `script.audit`, `.refute` and `.rewrite` get the call,
 * and give the JSON to answer with, `{ text, isCut }` for raw words, or `{ status, message, headers }`.
 */
export async function modelForTest(script = {}) {
  const calls = []
  const handle = async (request, response) => {
    const call = describe(request, await json(request))
    calls.push(call)
    const reply = (await script[call.step]?.(call)) ?? DEFAULTS[call.step]()
    const { status = 200, headers, message, text = JSON.stringify(reply), isCut } = reply
    const body = status === 200 ? completion(call.path, text, isCut) : { error: { type: 'error', message } }
    response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body))
  }
  const { url, close } = await listenOnLoopback(createServer(handle))
  vi.stubEnv('no_proxy', '*')
  onTestFinished(async () => {
    vi.unstubAllEnvs()
    await close()
  })
  const endpoint = { model: 'scripted', api: 'openai', url: `${url}/v1`, key: 'model-secret' }
  return { script, calls, handle, endpoint }
}

export const claim = (fields) => ({
  file: 'app.py',
  line: 2,
  quote: 'return total / len(items)',
  message: 'This divides by zero when there are no items.',
  suggestion: 'Return early for an empty list.',
  severity: 'critical',
  confidence: 'high',
  needsDecision: false,
  ...fields,
})

/** An `audit` script in which each named audit makes its claims. */
export const claiming = (claims) => (call) => ({ findings: claims[call.audit] ?? [] })
