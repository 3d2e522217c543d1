// Runs the real bundle against a local GitHub. It needs Node and git: no install, token or network.
import { startGitHub } from '../test/support/local-github.js'
import { daysAgo } from '../test/support/model/time.js'
import { runAction } from '../test/support/run-bundle.js'
import { entryLine, insertAfter, sampleList } from '../test/support/sample-list.js'
import { answers, serves } from '../test/support/web/sites.js'

const mode = process.argv[2] ?? 'merge'
if (!['merge', 'triage', 'audit'].includes(mode)) {
  console.error('Run "npm run demo", "npm run demo -- triage" or "npm run demo -- audit".')
  process.exit(2)
}

const github = await startGitHub()

function propose(name, anchor, line = entryLine(name)) {
  const changes = { 'README.md': insertAfter(sampleList, anchor, line) }
  return github.openPull({ title: `Add ${name}`, body: 'I use it every week.', changes })
}

function openPulls() {
  propose('Dripline', '[Dewpoint]')
  propose(
    'Seedbank',
    '[Rotate]',
    '- [Seedbank](https://github.com/seedlings/seedbank) — Tracks old seed packets',
  )
  propose(
    'Drizzle',
    '[Trickle]',
    entryLine('Drizzle', { url: 'https://www.github.com/LoamLabs/trickle.git' }),
  )
  propose('Slugwatch', '[Mudmeter]', entryLine('Slugwatch', { url: 'https://slugwatch.example.com/' }))
}

/** A few years pass over the list. */
function age() {
  const list = insertAfter(
    sampleList,
    '[Rotate]',
    entryLine('Seedswap', { url: 'https://seedswap.example.com/' }),
  )
  github.push({
    'README.md': insertAfter(
      list,
      '[Sundial]',
      entryLine('Wormcam', { url: 'https://wormcam.example.com/' }),
    ),
    '.github/listkeeper.yml': 'audit: { fix: true, grace-days: 0 }\n',
  })
  github.projects.set('fernhollow/hosepipe', null)
  github.projects.set('loamlabs/trickle', { renamedTo: 'dripworks/trickle' })
  github.projects.set('coldframe/frostbell', { archived: true, pushedAt: daysAgo(200) })
  github.projects.set('thistledown/almanac', { pushedAt: daysAgo(900) })
  github.sites.set('seedswap.example.com', serves('<h1>This domain is for sale</h1>'))
  github.sites.set('wormcam.example.com', answers(403, { 'cf-mitigated': 'challenge' }))
}

async function show(options) {
  const { code, log } = await runAction(github, options)
  console.log(log.replace(/^::add-mask::.*\n/gm, ''))
  if (code !== 0) process.exitCode = code
}

const indented = (text) => text.replace(/^/gm, '      ')

function describe(write) {
  const what = {
    merge: () => `squash-merged as "${write.title}"`,
    comment: () => `commented: ${write.body}`,
    review: () =>
      `${write.event === 'REQUEST_CHANGES' ? 'requested changes' : 'commented'}:\n\n${indented(write.body)}\n`,
    branch: () => `pushed to ${write.ref}`,
    pull: () => `opened the pull request "${write.title}":\n\n${indented(write.body)}\n`,
    issue: () => `opened the issue "${write.title}":\n\n${indented(write.body)}\n`,
    labels: () => `labelled ${write.added.join(', ')}`,
    'create-label': () => `created the label ${write.name}`,
  }
  return `  ${write.number ? `#${write.number} ` : ''}${what[write.kind]()}`
}

try {
  if (mode === 'audit') age()
  else openPulls()
  if (mode === 'merge') for (const pull of github.pulls) await show({ pull })
  else await show({ inputs: { mode } })
  console.log(['All that was written to the local GitHub:', ...github.writes.map(describe)].join('\n'))
} finally {
  await github.close()
}
