// The Actions policies that say which events may start a workflow, inherited ones included.
import * as z from 'zod'
import type { GitHub } from './client.js'
import { AS_ADMIN } from './settings.js'

export interface EventPolicy {
  name: string
  /** Globs over workflow paths. */
  include: string[]
  exclude: string[]
  allowedEvents: string[]
}

const purpose = { doing: 'read the Actions policies', needs: AS_ADMIN }

const globs = z.array(z.string().transform((glob) => (glob === '~ALL' ? '**' : glob))).default([])

const outline = z.object({ id: z.number(), enforcement: z.string() })

const policy = z.object({
  name: z.string(),
  conditions: z.object({ workflow_path: z.object({ include: globs, exclude: globs }).optional() }).nullish(),
  rules: z
    .array(
      z.object({
        type: z.string(),
        parameters: z.object({ allowed_events: z.array(z.string()).optional() }).optional(),
      }),
    )
    .default([]),
})

async function readPolicy(github: GitHub, id: number): Promise<EventPolicy[]> {
  const { name, conditions, rules } = await github.read({
    ...purpose,
    schema: policy,
    send: (_rest, _page, request) =>
      request('GET /repos/{owner}/{repo}/actions/policies/{id}', { ...github.repo, id }),
  })
  const { include = [], exclude = [] } = conditions?.workflow_path ?? {}
  return rules
    .filter(({ type }) => type === 'restrict_action_events')
    .map(({ parameters }) => ({
      name,
      include: include.length > 0 ? include : ['**'],
      exclude,
      allowedEvents: parameters?.allowed_events ?? [],
    }))
}

/** Only those that are enforced. */
export async function readEventPolicies(github: GitHub): Promise<EventPolicy[]> {
  const outlines = await github.readAll({
    ...purpose,
    schema: z.object({ policies: z.array(outline) }).transform((page) => page.policies),
    send: (_rest, page, request) =>
      request('GET /repos/{owner}/{repo}/actions/policies', { ...github.repo, ...page }),
  })
  const enforced = outlines.filter(({ enforcement }) => enforcement === 'active')
  return (await Promise.all(enforced.map(({ id }) => readPolicy(github, id)))).flat()
}
