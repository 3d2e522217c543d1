import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { nextId } from './model/identity.js'
import { findRepository } from './model/repositories.js'
import { pullShape } from './rest/pulls.js'
import { repositoryShape } from './rest/repositories.js'
import { inputDefaults, parseOutputs } from './runner-files.js'

export const BUNDLE = fileURLToPath(new URL('../../dist/index.js', import.meta.url))
const MANIFEST = new URL('../../action.yml', import.meta.url)

/** Points a process at the local GitHub and its sites. Nothing but PATH is inherited. */
export const environmentFor = (github) => ({
  PATH: process.env.PATH,
  HOME: github.directory,
  GITHUB_API_URL: github.apiUrl,
  GITHUB_GRAPHQL_URL: github.graphqlUrl,
  GITHUB_SERVER_URL: 'https://github.com',
  GITHUB_REPOSITORY: github.name,
  https_proxy: github.proxyUrl,
  http_proxy: github.proxyUrl,
  no_proxy: new URL(github.apiUrl).host,
  NODE_EXTRA_CA_CERTS: github.caFile,
})

/** The environment of one step on a runner, with its event, output and summary files in place. */
export function actionEnvironment(github, { pull, event = defaultEvent(pull), inputs, env, payload } = {}) {
  const temp = mkdtempSync(join(github.directory, 'run-'))
  function file(name, content = '') {
    writeFileSync(join(temp, name), content)
    return join(temp, name)
  }
  const values = { ...inputDefaults(readFileSync(MANIFEST, 'utf8')), 'github-token': github.token, ...inputs }
  return {
    ...environmentFor(github),
    ...Object.fromEntries(
      Object.entries(values).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, `${value}`]),
    ),
    CI: 'true',
    GITHUB_ACTIONS: 'true',
    GITHUB_EVENT_NAME: event,
    GITHUB_EVENT_PATH: file('event.json', JSON.stringify(payload ?? eventPayload(github, event, pull))),
    GITHUB_OUTPUT: file('outputs'),
    GITHUB_STEP_SUMMARY: file('summary.md'),
    GITHUB_REF: `refs/heads/${github.branch}`,
    GITHUB_SHA: github.tip,
    GITHUB_RUN_ID: String(nextId()),
    GITHUB_JOB: 'listkeeper',
    GITHUB_WORKFLOW: 'Listkeeper',
    GITHUB_WORKFLOW_REF: `${github.name}/.github/workflows/listkeeper.yml@refs/heads/${github.branch}`,
    GITHUB_WORKSPACE: mkdtempSync(join(temp, 'workspace-')),
    RUNNER_TEMP: temp,
    ...env,
  }
}

const defaultEvent = (pull) => (pull ? 'pull_request_target' : 'schedule')

function eventPayload(github, event, pull) {
  const repository = repositoryShape(github, findRepository(github, github.name))
  if (!pull || !event.startsWith('pull_request')) return { repository }
  return { action: 'opened', number: pull.number, pull_request: pullShape(github, pull), repository }
}

export async function runAction(github, options = {}) {
  const env = actionEnvironment(github, options)
  const event = env.GITHUB_EVENT_NAME
  // The action sees its own job running: on the pull request that started it, or else on the default branch.
  const host = (event?.startsWith('pull_request') && options.pull) || github
  const job = { name: env.GITHUB_JOB, workflow: env.GITHUB_WORKFLOW, runId: Number(env.GITHUB_RUN_ID), event }
  host.checks = [...host.checks, Object.assign(job, { workflowFile: 'listkeeper.yml', conclusion: null })]

  const started = performance.now()
  const { code, log } = await runBundle([], { env, cwd: env.GITHUB_WORKSPACE })
  const ms = performance.now() - started
  host.checks = host.checks.filter((check) => check !== job)

  const read = (path) => (path && existsSync(path) ? readFileSync(path, 'utf8') : '')
  const outputs = parseOutputs(read(env.GITHUB_OUTPUT))
  const report = read(outputs.report)
  return {
    code,
    log,
    outputs,
    summary: read(env.GITHUB_STEP_SUMMARY),
    report: report ? JSON.parse(report) : undefined,
    ms,
  }
}

export async function runCli(github, args, { cwd = github.directory, env, input } = {}) {
  const environment = { ...environmentFor(github), GITHUB_TOKEN: github.token, ...env }
  const { code, stdout, stderr } = await runBundle(args, { cwd, env: environment, input })
  return { code, stdout, stderr }
}

async function runBundle(args, { cwd, env, input }) {
  const child = spawn(process.execPath, [BUNDLE, ...args], { cwd, env })
  const output = { stdout: '', stderr: '', log: '' }
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (chunk) => {
      output[stream] += chunk
      output.log += chunk
    })
  }
  // A command may exit without reading its input.
  child.stdin.on('error', () => {}).end(input)
  const [code] = await once(child, 'close')
  return { code, ...output }
}
