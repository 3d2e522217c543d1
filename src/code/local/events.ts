import { RunError } from '../../run-error.js'

/** These give a job the repository's secrets and a write token, whoever opened the pull request. */
const PRIVILEGED = ['pull_request_target', 'workflow_run']

export function refusePrivilegedEvent(command: string): void {
  const event = process.env.GITHUB_EVENT_NAME ?? ''
  if (!PRIVILEGED.includes(event)) return
  throw new RunError(
    `\`${command}\` runs a pull request’s code, so it does not start under \`${event}\`, where that code could take the repository’s secrets. Run it on your own machine.`,
  )
}
