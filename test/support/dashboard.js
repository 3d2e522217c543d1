import { githubForTest } from './github-for-tests.js'
import { triage } from './triage.js'
import { toggle } from './approvals.js'

/** A local GitHub whose passes keep a dashboard. `pass` gives the page as it then stands. */
export async function withDashboard(approval = 'required', more = {}) {
  const github = await githubForTest()
  const policy = { ...more, merge: { approval }, triage: { dashboard: true, ...more.triage } }
  const pass = async (request) => ({
    ...(await triage(github, { policy, ...request })),
    page: github.issues[0]?.body,
  })
  return { github, pass }
}

/** As a browser saves it, with CRLF endings. */
export function tick({ issues: [issue] }, box, editor) {
  toggle(issue, box, editor)
  issue.body = issue.body.replace(/\r?\n/g, '\r\n')
}

export const boxesOn = (page) => page.match(/^- \[[ x]\] \w+ #\d+/gm)?.map((line) => line.slice(2)) ?? []
