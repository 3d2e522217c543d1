/** Asks once for each key. A failure is forgotten, so that a later ask tries again. */
export class Memo<T> {
  readonly #answers = new Map<string, Promise<T>>()

  get(key: string, ask: () => Promise<T>): Promise<T> {
    const known = this.#answers.get(key)
    if (known) return known
    const answer = ask()
    this.#answers.set(key, answer)
    answer.catch(() => this.#answers.delete(key))
    return answer
  }

  has(key: string): boolean {
    return this.#answers.has(key)
  }

  set(key: string, value: T): void {
    this.#answers.set(key, Promise.resolve(value))
  }

  forget(key: string): void {
    this.#answers.delete(key)
  }
}
