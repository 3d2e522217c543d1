import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { answerGraphql, describeOperation } from './graphql/endpoint.js'
import { listenOnLoopback } from './loopback.js'
import { Gap, Refusal } from './model/failures.js'
import { costOf, rateLimitHeaders, refusalOverBudget } from './rate-limit.js'
import { answerRest } from './rest/router.js'

export function startApi(github) {
  const server = createServer(async (incoming, response) => {
    try {
      const request = record(github, incoming, await text(incoming))
      // An interceptor may serve a request and then let it pass: the write must still happen only once.
      let served
      const serve = () => (served ??= answer(github, request))
      const reply = (await github.intercept?.(request, serve)) ?? serve()
      if (github.latencyMs > 0) await sleep(github.latencyMs)
      send(response, reply, rateLimitHeaders(github, request))
    } catch (error) {
      if (!incoming.complete) return
      const cause = error instanceof Gap ? error.message : error.stack
      github.gaps.push(`${incoming.method} ${incoming.url}: ${cause}`)
      send(response, { status: 501, body: { message: `The local GitHub cannot answer: ${error.message}` } })
    }
  })
  return listenOnLoopback(server)
}

function record(github, { method, url, headers }, payload) {
  const { pathname: path, searchParams } = new URL(url, github.apiUrl)
  const body = payload ? JSON.parse(payload) : undefined
  const isGraphql = path === '/graphql'
  const request = {
    index: github.requests.length,
    method,
    path,
    query: Object.fromEntries(searchParams),
    headers,
    body,
    isGraphql,
    operation: undefined,
    isWrite: method !== 'GET',
    ...(isGraphql && describeOperation(body.query)),
  }
  github.requests.push(Object.assign(request, { cost: costOf(request) }))
  return request
}

function answer(github, request) {
  try {
    authenticate(github, request)
    const refusal = refusalOverBudget(github, request)
    if (refusal) return refusal
    return request.isGraphql ? answerGraphql(github, request.body) : answerRest(github, request)
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    const { status, message, details } = error
    return { status, body: { message, ...details, status: String(status) } }
  }
}

/** Anyone may read public data through REST, but a wrong token is refused everywhere. */
function authenticate({ token }, { headers: { authorization }, isGraphql, isWrite }) {
  if (authorization === undefined) {
    if (isGraphql || isWrite) throw new Refusal(401, 'Requires authentication')
  } else if (authorization.replace(/^(bearer|token) /i, '') !== token) {
    throw new Refusal(401, 'Bad credentials')
  }
}

function send(response, { status = 200, body = '', headers, drop, cut }, rateLimit) {
  if (drop) return response.destroy()
  const isRaw = typeof body === 'string' || Buffer.isBuffer(body)
  const bytes = Buffer.from(isRaw ? body : JSON.stringify(body))
  response.writeHead(status, {
    'content-type': `${isRaw ? 'text/plain' : 'application/json'}; charset=utf-8`,
    'content-length': bytes.length,
    ...rateLimit,
    ...headers,
  })
  if (cut) response.write(bytes.subarray(0, bytes.length >> 1), () => response.destroy())
  else response.end(bytes)
}
