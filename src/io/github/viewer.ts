import * as z from 'zod'
import type { GitHub } from './client.js'

/** What a workflow wrote is shared with the command line, where the token is a person's. */
const WORKFLOWS = 'github-actions[bot]'

export const isListkeeper = (login: string, viewer: string): boolean =>
  login === viewer || login === WORKFLOWS

/** Whose token it is. An app's login ends in `[bot]`. */
export async function readViewer(github: GitHub): Promise<string> {
  const { viewer } = await github.query({
    doing: 'read whose token this is',
    needs: 'contents: read',
    query: 'query Viewer { viewer { login } }',
    variables: {},
    schema: z.object({ viewer: z.object({ login: z.string() }) }),
  })
  return viewer.login
}
