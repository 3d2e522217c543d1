// Runs the real bundle against a local GitHub. It needs Node and git: no install, token or network.
import { startGitHub } from '../test/support/local-github.js'
import { runAction } from '../test/support/run-bundle.js'
import { entryLine, insertAfter, sampleList } from '../test/support/sample-list.js'

const mode = process.argv[2] ?? 'merge'
if (!['merge', 'triage'].includes(mode)) {
  console.error('Run "npm run demo" or "npm run demo -- triage".')
  process.exit(2)
}

const github = await startGitHub()

function propose(name, anchor, line = entryLine(name)) {
  const changes = { 'README.md': insertAfter(sampleList, anchor, line) }
  return github.openPull({ title: `Add ${name}`, body: 'I use it every week.', changes })
}

propose('Dripline', '[Dewpoint]')
propose(
  'Seedbank',
  '[Rotate]',
  '- [Seedbank](https://github.com/seedlings/seedbank) — Tracks old seed packets',
)
propose('Drizzle', '[Trickle]', entryLine('Drizzle', { url: 'https://www.github.com/LoamLabs/trickle.git' }))
propose('Slugwatch', '[Mudmeter]', entryLine('Slugwatch', { url: 'https://slugwatch.example.com/' }))

async function show(options) {
  const { code, log } = await runAction(github, options)
  console.log(log.replace(/^::add-mask::.*\n/gm, ''))
  if (code !== 0) process.exitCode = code
}

function describe(write) {
  const what = {
    merge: () => `squash-merged as "${write.title}"`,
    comment: () => `commented: ${write.body}`,
    review: () =>
      `${write.event === 'REQUEST_CHANGES' ? 'requested changes' : 'commented'}:\n\n${write.body.replace(/^/gm, '      ')}\n`,
    labels: () => `labelled ${write.added.join(', ')}`,
    'create-label': () => `created the label ${write.name}`,
  }
  return `  ${write.number ? `#${write.number} ` : ''}${what[write.kind]()}`
}

try {
  if (mode === 'triage') await show({ inputs: { mode } })
  else for (const pull of github.pulls) await show({ pull })
  console.log(['All that was written to the local GitHub:', ...github.writes.map(describe)].join('\n'))
} finally {
  await github.close()
}
