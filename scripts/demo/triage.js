// One pass of triage: its posts, its labels and the dashboard.
import { askTheMaintainer, openPulls } from './queue.js'
import { logOf, showWrites } from './show.js'

export async function triage(github) {
  openPulls(github)
  askTheMaintainer(github)
  console.log(await logOf(github, { inputs: { mode: 'triage' } }))
  showWrites(github)
}
