// A pull request that conflicts with a neighbour and lacks its period, on a list that mends both.
import { entryLine } from './sample-list.js'
import { ENTRY, listWith, scenario } from './scenario.js'

const FOG = entryLine('Fog')

export const MENDED = listWith(`${ENTRY}\n${FOG}`)['README.md']

export async function mendable({ merge = '', ...fields } = {}) {
  const policy = `merge: { repair: true, ${merge} }`
  const { github, pull } = await scenario({ policy, changes: listWith(ENTRY.slice(0, -1)), ...fields })
  github.push(listWith(FOG))
  return { github, pull }
}
