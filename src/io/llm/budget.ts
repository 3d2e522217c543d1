// What one review may spend on a model, and what it has spent.
import { count } from '../../../rules/model/phrases.js'

export interface Usage {
  calls: number
  inputTokens: number
  outputTokens: number
}

export interface Caps {
  calls: number
  tokens: number
}

/** On the low side for code, so that an estimate errs towards more tokens. */
export const BYTES_PER_TOKEN = 3

export const estimateTokens = (text: string): number => Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN)

export class ModelBudget {
  readonly usage: Usage = { calls: 0, inputTokens: 0, outputTokens: 0 }
  /** The most that the calls under way can still cost. */
  #held = 0

  constructor(private readonly caps: Caps) {}

  /** Why a call of up to `tokens` may not be made, if it may not. */
  objection(tokens: number): string | undefined {
    const { calls, inputTokens, outputTokens } = this.usage
    if (calls >= this.caps.calls) return `\`review.max-calls\` allows only ${count(this.caps.calls, 'call')}`
    const fits = inputTokens + outputTokens + this.#held + tokens <= this.caps.tokens
    return fits ? undefined : `\`review.max-tokens\` allows only ${count(this.caps.tokens, 'token')}`
  }

  /** Holds `tokens` until the call is settled, so that parallel calls cannot pass the cap together. */
  hold(tokens: number): (inputTokens: number, outputTokens: number) => void {
    this.usage.calls++
    this.#held += tokens
    return (inputTokens, outputTokens) => {
      this.#held -= tokens
      this.usage.inputTokens += inputTokens
      this.usage.outputTokens += outputTokens
    }
  }
}
