import { fail, type Answers } from './answer.js'
import { repositoriesOf, type Entry } from './entry.js'
import { answersOf, type Facts } from './facts.js'
import type { Project } from './project.js'

/** Checks every repository of the entry. With none there is nothing to verify, so a person decides. */
export async function eachRepository(
  entry: Entry,
  facts: Facts,
  check: (repository: Project) => Answers | Promise<Answers>,
): Promise<Answers> {
  const names = repositoriesOf(entry)
  if (names.length === 0) return fail('human', 'the entry links to no GitHub repository')
  const checkNamed = async (name: string) => {
    const repository = await facts.repository(name)
    return repository ? check(repository) : fail('rework', `there is no public repository ${name}`)
  }
  return (await Promise.all(names.map((name) => answersOf(() => checkNamed(name))))).flat()
}
