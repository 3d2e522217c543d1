// Runs the real bundle against a local GitHub. It needs no token or network.
import { startGitHub } from '../test/support/local-github.js'
import { audit } from './demo/audit.js'
import { data } from './demo/data.js'
import { inbox } from './demo/inbox.js'
import { merge } from './demo/merge.js'
import { triage } from './demo/triage.js'

const SCENES = new Map(Object.entries({ merge, inbox, triage, audit, data }))

const scene = SCENES.get(process.argv[2] ?? 'merge')
if (!scene) {
  console.error(
    `Run "npm run demo", or "npm run demo -- NAME" with one of: ${[...SCENES.keys()].join(', ')}.`,
  )
  process.exit(2)
}

const github = await startGitHub()
try {
  await scene(github)
} finally {
  await github.close()
}
