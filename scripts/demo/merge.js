// A merge and three holds, then a tick, an amendment and a decline.
import { commentEvent, tickEvent } from '../../test/support/events.js'
import { askTheMaintainer, openPulls } from './queue.js'
import { logOf, post, showWrites } from './show.js'

const briefly = (log) => log.replace(/^ {2}(?:pass|off) +(?! |repair|approval|amend).*\n/gm, '')

/** Runs the action on `event`, which has to end `pull`. */
async function decide(github, pull, event) {
  console.log(briefly(await logOf(github, event)))
  if (pull.state === 'open') throw new Error(`Pull request ${pull.number} is still open.`)
  showWrites(github)
}

export async function merge(github) {
  console.log('== With no policy, what keeps every rule merges, and the rest is left alone.\n')
  const [sound, faulty, listed, unproven, conflicting] = openPulls(github)
  for (const pull of [sound, faulty]) console.log(await logOf(github, { pull }))
  console.log('(From here on, the rows that pass are left out.)\n')
  for (const pull of [listed, unproven]) console.log(briefly(await logOf(github, { pull })))
  showWrites(github)

  console.log('== With approval, repairs and the dashboard on, triage lists what awaits the maintainer.\n')
  askTheMaintainer(github)
  await logOf(github, { inputs: { mode: 'triage' } })
  const [dashboard] = github.issues
  console.log(`${post(dashboard.body)}\n`)
  github.writes.length = 0

  console.log('== The maintainer ticks "Merge #5", which conflicts and lacks its period.\n')
  await decide(github, conflicting, tickEvent(dashboard, 'Merge #5'))

  const amendment = '/merge\ndescription: Warns of slugs at dusk.\nsection: Irrigation'
  console.log(`== "Yes, but": the maintainer comments on #4.\n\n${post(amendment)}\n`)
  await decide(github, unproven, commentEvent(unproven, amendment))

  console.log('== "No, because": the maintainer comments "/decline #2 too-new" on the dashboard.\n')
  await decide(github, faulty, commentEvent(dashboard, '/decline #2 too-new'))
}
