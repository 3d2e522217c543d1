// The pull requests that await the demo's maintainer.
import { entryLine, insertAfter, sampleList } from '../../test/support/sample-list.js'

const PROPOSALS = [
  ['Dripline', '[Dewpoint]', entryLine('Dripline')],
  ['Seedbank', '[Rotate]', '- [Seedbank](https://github.com/seedlings/seedbank) — Tracks old seed packets'],
  ['Drizzle', '[Trickle]', entryLine('Drizzle', { url: 'https://www.github.com/LoamLabs/trickle.git' })],
  ['Slugwatch', '[Mudmeter]', entryLine('Slugwatch', { url: 'https://slugwatch.example.com/' })],
  // It goes where Dripline does, so it conflicts once that is merged.
  ['Mister', '[Dewpoint]', entryLine('Mister', { description: 'Keeps seedlings damp' })],
]

export const openPulls = (github) =>
  PROPOSALS.map(([name, anchor, line]) =>
    github.openPull({
      title: `Add ${name}`,
      body: 'I use it every week.',
      changes: { 'README.md': insertAfter(sampleList, anchor, line) },
    }),
  )

/** The policy that `init` starts a list with. */
export const askTheMaintainer = (github) =>
  github.push({
    '.github/listkeeper.yml': `
merge:
  approval: required
  repair: true
  decline-reasons: { too-new: Please come back when it is six months old. }
triage: { dashboard: true }
`,
  })
