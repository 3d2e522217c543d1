// A merge and three holds, then a tick on the dashboard that lands a conflict mended.
import { askTheMaintainer, openPulls } from './queue.js'
import { logOf, post, showWrites } from './show.js'

const briefly = (log) => log.replace(/^ {2}(?:pass|off) +(?! |repair|approval).*\n/gm, '')

/** Gives the event that GitHub sends when a maintainer ticks `box`. */
function tick(issue, box) {
  const from = issue.body
  Object.assign(issue, { body: from.replace(`[ ] ${box}`, `[x] ${box}`), editor: 'maintainer' })
  const [{ number, body }, sender] = [issue, { login: issue.editor, type: 'User' }]
  const payload = { action: 'edited', issue: { number, body }, changes: { body: { from } }, sender }
  return { event: 'issues', payload }
}

export async function merge(github) {
  console.log('== With no policy, what keeps every rule merges, and the rest is left alone.\n')
  const [sound, faulty, listed, unproven] = openPulls(github)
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
  console.log(briefly(await logOf(github, tick(dashboard, 'Merge #5'))))
  if (!github.writes.some(({ kind }) => kind === 'commit')) throw new Error('The tick landed nothing.')
  showWrites(github)
}
