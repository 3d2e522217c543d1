import { githubForTest } from './github-for-tests.js'
import { submit, withoutPeriod, withoutRepository } from './triage.js'

/** Two open questions, and a fault for its author. */
export async function queueWithQuestions() {
  const github = await githubForTest()
  for (const name of ['Shop', 'Stall'])
    submit(github, { title: `Add ${name}`, changes: withoutRepository(name) })
  submit(github, { title: 'Add Rake', changes: withoutPeriod('Rake') })
  return { github, labels: () => github.pulls.map((pull) => pull.labels.join()) }
}
