// The repository's labels, and those on a pull request. GitHub ignores their letter case.
import * as z from 'zod'
import type { GitHub } from './client.js'
import { isGitHubError } from './errors.js'
import { readOutline } from './open-pulls.js'
import { writeOnce } from './write-once.js'

export interface Label {
  name: string
  color: string
  description: string
}

const needs = 'pull-requests: write'

export const includesName = (names: readonly string[], name: string): boolean =>
  names.some((candidate) => candidate.toLowerCase() === name.toLowerCase())

export class Labels {
  #names: string[] | undefined

  constructor(private readonly github: GitHub) {}

  #list(): Promise<string[]> {
    return this.github.readAll({
      doing: 'list the labels',
      needs: 'pull-requests: read',
      schema: z.array(z.object({ name: z.string() }).transform(({ name }) => name)),
      send: (rest, page) => rest.issues.listLabelsForRepo({ ...this.github.repo, ...page }),
    })
  }

  async names(): Promise<string[]> {
    return (this.#names ??= await this.#list())
  }

  async #create(label: Label): Promise<void> {
    await writeOnce(
      () =>
        this.github.write({
          doing: `create the label ${label.name}`,
          needs: 'issues: write',
          schema: z.unknown(),
          send: (rest) => rest.issues.createLabel({ ...this.github.repo, ...label }),
        }),
      async () => includesName(await this.#list(), label.name) || undefined,
    ).catch((error: unknown) => {
      // Another run was quicker. If it is anything else, adding the label says so.
      if (!isGitHubError(error, 'refused')) throw error
    })
    this.#names?.push(label.name)
  }

  async #isOn(number: number, name: string): Promise<boolean> {
    return includesName((await readOutline(this.github, number)).labels, name)
  }

  /** Creates the label first, if the repository lacks it. */
  async add(number: number, label: Label): Promise<void> {
    try {
      if (!includesName(await this.names(), label.name)) await this.#create(label)
    } catch (error) {
      if (!isGitHubError(error, 'forbidden')) throw error
      // GitHub may still make it, without its colour, as it is put on. If not, the first refusal says what is lacking.
      return this.#putOn(number, label).catch(() => Promise.reject(error))
    }
    await this.#putOn(number, label)
  }

  async #putOn(number: number, label: Label): Promise<void> {
    await writeOnce(
      () =>
        this.github.write({
          doing: `label pull request ${number}`,
          needs,
          schema: z.unknown(),
          send: (rest) =>
            rest.issues.addLabels({ ...this.github.repo, issue_number: number, labels: [label.name] }),
        }),
      async () => (await this.#isOn(number, label.name)) || undefined,
    )
  }

  async remove(number: number, name: string): Promise<void> {
    await writeOnce(
      () =>
        this.github.write({
          doing: `take a label off pull request ${number}`,
          needs,
          schema: z.unknown(),
          send: (rest) => rest.issues.removeLabel({ ...this.github.repo, issue_number: number, name }),
        }),
      async () => !(await this.#isOn(number, name)) || undefined,
    ).catch((error: unknown) => {
      if (!isGitHubError(error, 'missing')) throw error
    })
  }
}
