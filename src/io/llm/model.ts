// Questions to a language model: structured, validated, tried twice at most, and within a budget.
import { setTimeout as sleep } from 'node:timers/promises'
import pLimit from 'p-limit'
import { RunError } from '../../run-error.js'
import { ModelBudget, estimateTokens, type Caps, type Usage } from './budget.js'
import type { Endpoint } from './endpoint.js'
import type { ModelQuestion, ModelReply, Server } from './sdk.js'

export type { ModelQuestion }

/** `why` never holds the model's own words. */
export type ModelOutcome<T> = { ok: true; value: T } | { ok: false; why: string }

type Failure = Exclude<ModelReply<unknown>, { kind: 'answer' }>

const MOST_AT_ONCE = 8
const CALL_LIMIT_MS = 300_000
const RETRY_WAIT_MS = { usual: 500, longest: 60_000 }
const REMINDER =
  '\n\nYour last reply could not be used. Reply briefly, with one JSON object and nothing else.'

const refusesKey = (reply: Failure) =>
  reply.kind === 'error' &&
  (reply.status === 401 ||
    reply.status === 403 ||
    (reply.status === 400 && /api[ _-]?key/i.test(reply.detail)))

export class Model {
  readonly #budget: ModelBudget
  readonly #limit = pLimit(MOST_AT_ONCE)
  readonly #keyRefused = new AbortController()
  #server: Promise<Server> | undefined

  constructor(
    private readonly endpoint: Endpoint,
    private readonly caps: Caps & { replyTokens: number },
  ) {
    this.#budget = new ModelBudget(caps)
  }

  get usage(): Usage {
    return { ...this.#budget.usage }
  }

  /** Rejects only if the key is refused, which no other question can get past. */
  ask<T>(question: ModelQuestion<T>): Promise<ModelOutcome<T>> {
    return this.#limit(async () => {
      let reply = await this.#send(question)
      if (reply.kind === 'invalid') {
        reply = await this.#send({ ...question, prompt: question.prompt + REMINDER })
      } else if (reply.kind === 'error') {
        await sleep(Math.min(reply.waitMs ?? RETRY_WAIT_MS.usual, RETRY_WAIT_MS.longest))
        reply = await this.#send(question)
      }
      if (reply.kind === 'answer') return { ok: true, value: reply.value }
      return { ok: false, why: reply.kind === 'capped' ? reply.why : this.#explain(reply) }
    })
  }

  async #send<T>(question: ModelQuestion<T>): Promise<ModelReply<T> | { kind: 'capped'; why: string }> {
    const server = await (this.#server ??= import('./sdk.js').then(({ Server }) => new Server(this.endpoint)))
    const { signal } = this.#keyRefused
    signal.throwIfAborted()
    const { replyTokens } = this.caps
    const promptTokens = estimateTokens(question.instructions + question.prompt)
    const why = this.#budget.objection(promptTokens + replyTokens)
    if (why) return { kind: 'capped', why }

    const settle = this.#budget.hold(promptTokens + replyTokens)
    const reply = await server.send(
      question,
      replyTokens,
      AbortSignal.any([signal, AbortSignal.timeout(CALL_LIMIT_MS)]),
    )
    if (reply.kind === 'error') settle(0, 0)
    else {
      // A server that reports no usage must not escape the cap.
      const written = reply.kind === 'answer' ? estimateTokens(JSON.stringify(reply.value)) : replyTokens
      settle(reply.tokens?.inputTokens ?? promptTokens, reply.tokens?.outputTokens ?? written)
    }
    if (reply.kind !== 'answer' && refusesKey(reply)) this.#keyRefused.abort(this.#keyError(reply))
    signal.throwIfAborted()
    return reply
  }

  #keyError(reply: Failure): RunError {
    if (reply.kind === 'error' && reply.status === 403)
      return new RunError(
        'The model’s server answered 403. Check that `model-key` (on the command line, LISTKEEPER_MODEL_KEY) may use this `model`, and that the server serves this machine’s region.',
      )
    const remedy = this.endpoint.key ? 'Check' : 'Set'
    return new RunError(
      `The model's server refused the key: ${this.#explain(reply)}. ${remedy} \`model-key\` (on the command line, LISTKEEPER_MODEL_KEY).`,
    )
  }

  /** This is posted, so it leaves out the server's address, and its words, which may echo the key. */
  #explain(reply: Failure): string {
    if (reply.kind === 'invalid') {
      return reply.wasCut
        ? 'the model’s reply was longer than `review.reply-tokens`'
        : 'the model’s reply was not the JSON that was asked for'
    }
    const { status, detail } = reply
    if (status === undefined) {
      return /timeout|timed out/i.test(detail)
        ? 'the model took too long'
        : 'the model’s server could not be reached; check `model-url`'
    }
    const answered = `the server answered ${status}`
    if (status === 404 || status < 400) return `${answered}; check \`model\` and \`model-url\``
    const isTooLong = status === 413 || (status === 400 && /context|too long/i.test(detail))
    return isTooLong ? `${answered}; lower \`review.context-tokens\`` : answered
  }
}
