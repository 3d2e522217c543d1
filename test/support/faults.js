// The ways in which one request can fail, and a run for each request in turn.
import { setTimeout as sleep } from 'node:timers/promises'

const BAD_GATEWAY = { status: 502, body: '<h1>Bad gateway</h1>' }
export const FAULTS = {
  '5xx': () => BAD_GATEWAY,
  '5xx after it took effect': (serve) => (serve(), BAD_GATEWAY),
  dropped: () => ({ drop: true }),
  'dropped after it took effect': (serve) => (serve(), { drop: true }),
  truncated: (serve) => ({ ...serve(), cut: true }),
  empty: (serve) => ({ ...serve(), status: 200, body: {} }),
  late: (serve) => sleep(5000).then(serve),
  throttled: () => ({
    status: 403,
    body: { message: 'You have exceeded a secondary rate limit' },
    headers: { 'retry-after': '1' },
  }),
}

/** Runs `attempt` with the index of each request in turn, until a run ends before that index. */
export async function atEachRequest(build, attempt) {
  for (let index = 0; ; index++) {
    const { github, pull, ...more } = await build()
    await attempt(github, pull, index, more)
    if (github.requests.length <= index) return index
  }
}

export const keyOf = (request) => request.operation ?? request.path
