import { repositoriesOf } from './markdown-entry.js'
import { combine, fail, type Answer } from './answer.js'
import type { Entry } from './entry.js'
import { answerOf, type Facts, type Project } from './facts.js'

/** Checks every repository of the entry. With none there is nothing to verify, so a person decides. */
export async function eachRepository(
  entry: Entry,
  facts: Facts,
  check: (repository: Project) => Answer | Promise<Answer>,
): Promise<Answer> {
  const names = repositoriesOf(entry)
  if (names.length === 0) return fail('human', 'the entry links to no GitHub repository')
  const checkNamed = async (name: string) => {
    const repository = await facts.repository(name)
    return repository ? check(repository) : fail('rework', `there is no public repository ${name}`)
  }
  return combine(await Promise.all(names.map((name) => answerOf(() => checkNamed(name)))))
}
