/** Counts the questions of a survey. Their total grows as answers lead to new ones. */
export class Progress {
  #done = 0
  #total = 0

  constructor(private readonly show: (done: number, total: number) => void) {}

  expect(more: number): void {
    this.#total += more
  }

  advance(): void {
    this.show(++this.#done, this.#total)
  }
}
