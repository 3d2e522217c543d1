// The protocol against a real server: the bundled action posts a model's review to the local GitHub.
import { startGitHub } from '../test/support/local-github.js'
import { runAction } from '../test/support/run-bundle.js'
import { readOptions } from './options.js'

const SEARCH = `def search(db, name):
    print("HERE", name)
    return db.execute("SELECT url FROM entries WHERE name = '" + name + "'")
`

const { endpoint, settings } = readOptions(
  'npm run eval:post --',
  'Posts a model’s review to a local GitHub.',
)
// JSON is YAML too.
const github = await startGitHub({
  files: { '.github/listkeeper.yml': JSON.stringify({ review: settings }) },
})

try {
  const pull = github.openPull({ title: 'Add a search', changes: { 'site/search.py': SEARCH } })
  const { model, url, key, api } = endpoint
  const { https_proxy, http_proxy, no_proxy, NODE_EXTRA_CA_CERTS } = process.env
  const { code, log } = await runAction(github, {
    pull,
    inputs: { mode: 'review', model, 'model-url': url, 'model-key': key, 'model-api': api },
    // The tests' proxy would play the model's host itself.
    env: { https_proxy, http_proxy, no_proxy: `${no_proxy ?? ''},127.0.0.1`, NODE_EXTRA_CA_CERTS },
  })
  console.log(log.replace(/^::add-mask::.*\n/gm, ''))
  for (const { event, body } of github.writes) console.log(`Posted (${event}):\n\n${body}\n`)
  for (const { path, line, body } of pull.reviewComments) console.log(`On ${path}:${line}:\n\n${body}\n`)
  const hasAnswered = /took \d+ calls?, with [1-9]/.test(log)
  if (code !== 0 || pull.reviews.length !== 1 || !hasAnswered) {
    console.error('No review by the model was posted. The ledger above says why.')
    process.exitCode = 1
  }
} finally {
  await github.close()
}
