// One request through the AI SDK. This file is large once bundled: load it with `import()`.
import { createAnthropic } from '@ai-sdk/anthropic'
import { createOpenAICompatible } from '@ai-sdk/openai-compatible'
import {
  APICallError,
  extractJsonMiddleware,
  generateText,
  NoObjectGeneratedError,
  Output,
  wrapLanguageModel,
  type LanguageModel,
} from 'ai'
import { fetch, type RequestInit } from 'undici'
import * as z from 'zod'
import { Routes } from '../net/routes.js'
import { retryAfterMs } from '../net/retry.js'
import { messageOf } from '../../run-error.js'
import type { Endpoint } from './endpoint.js'
import { jsonIn } from './reply-text.js'

export interface ModelQuestion<T> {
  instructions: string
  prompt: string
  schema: z.ZodType<T>
}

export interface Tokens {
  inputTokens: number | undefined
  outputTokens: number | undefined
}

export type ModelReply<T> =
  | { kind: 'answer'; value: T; tokens: Tokens }
  | { kind: 'invalid'; wasCut: boolean; tokens: Tokens | undefined }
  | { kind: 'error'; status: number | undefined; detail: string; waitMs: number | undefined }

// The SDK would print its warnings among a command's output.
globalThis.AI_SDK_LOG_WARNINGS = false

/** It follows no redirect, which would carry the key to another host. The caller's signal sets the time. */
function fetchThroughProxy(): typeof globalThis.fetch {
  const dispatcher = new Routes({ headersTimeout: 0, bodyTimeout: 0 })
  const send = (url: string, init: RequestInit) => fetch(url, { ...init, dispatcher, redirect: 'manual' })
  return send as unknown as typeof globalThis.fetch
}

export class Server {
  readonly #model: LanguageModel
  /** Where compatible servers differ. Each is learnt from a refusal, in time for the retry. */
  readonly #dialect = { lacksSchemas: false, renamesMaxTokens: false }

  constructor({ api, model, url: baseURL, key: apiKey }: Endpoint) {
    // OpenAI's newer models refuse the old name, and all of them take the new one.
    this.#dialect.renamesMaxTokens = /(?:^api\.openai\.com|\.openai\.azure\.com)$/.test(
      new URL(baseURL).hostname,
    )
    const connection = { baseURL, apiKey, fetch: fetchThroughProxy() }
    const provider =
      api === 'anthropic'
        ? createAnthropic(connection)
        : createOpenAICompatible({
            ...connection,
            name: 'openai',
            supportsStructuredOutputs: true,
            transformRequestBody: (body) => this.#inDialect(body),
          })
    this.#model = wrapLanguageModel({
      model: provider(model),
      middleware: extractJsonMiddleware({ transform: jsonIn }),
    })
  }

  #inDialect({ max_tokens: most, ...body }: Record<string, unknown>): Record<string, unknown> {
    const { lacksSchemas, renamesMaxTokens } = this.#dialect
    return {
      ...body,
      [renamesMaxTokens ? 'max_completion_tokens' : 'max_tokens']: most,
      ...(lacksSchemas && { response_format: { type: 'json_object' } }),
    }
  }

  #failed(error: unknown): ModelReply<never> {
    if (NoObjectGeneratedError.isInstance(error)) {
      return { kind: 'invalid', wasCut: error.finishReason === 'length', tokens: error.usage }
    }
    const call = APICallError.isInstance(error) ? error : undefined
    const detail = messageOf(error)
    if (call?.statusCode === 200) return { kind: 'invalid', wasCut: false, tokens: undefined }
    if (call?.statusCode === 400 || call?.statusCode === 422) {
      this.#dialect.lacksSchemas ||= /response_format|json_schema/.test(detail)
      this.#dialect.renamesMaxTokens ||= detail.includes('max_completion_tokens')
    }
    const waitMs = retryAfterMs(call?.responseHeaders?.['retry-after'])
    return { kind: 'error', status: call?.statusCode, detail, waitMs }
  }

  async send<T>(
    question: ModelQuestion<T>,
    maxOutputTokens: number,
    abortSignal: AbortSignal,
  ): Promise<ModelReply<T>> {
    const { instructions, prompt, schema } = question
    const spelledOut = `\n\nThe reply follows this JSON Schema:\n${JSON.stringify(z.toJSONSchema(schema))}`
    try {
      const result = await generateText({
        model: this.#model,
        system: instructions + (this.#dialect.lacksSchemas ? spelledOut : ''),
        prompt,
        output: Output.object({ schema }),
        maxOutputTokens,
        maxRetries: 0,
        abortSignal,
        // Left to itself, the SDK may ask for the structure by offering a tool.
        providerOptions: { anthropic: { structuredOutputMode: 'outputFormat' } },
      })
      const { finishReason, usage: tokens } = result
      if (finishReason !== 'stop') return { kind: 'invalid', wasCut: finishReason === 'length', tokens }
      return { kind: 'answer', value: result.output, tokens }
    } catch (error) {
      return this.#failed(error)
    }
  }
}
