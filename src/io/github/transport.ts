import { fetch, Response, type RequestInit } from 'undici'
import { Routes } from '../net/routes.js'

const REQUEST_LIMIT_MS = 20_000

/** The `fetch` that Octokit sends with. */
export function createTransport() {
  const dispatcher = new Routes()
  return async (url: string, init: RequestInit): Promise<Response> => {
    const response = await fetch(url, { ...init, dispatcher, signal: AbortSignal.timeout(REQUEST_LIMIT_MS) })
    // Octokit takes a body that breaks off for an empty one.
    return new Response(response.body && (await response.arrayBuffer()), response)
  }
}
