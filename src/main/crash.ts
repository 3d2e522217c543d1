// Node's own report of a crash prints the minified bundle, and exits with 1, which means "held".
import { writeSync } from 'node:fs'
import { forLog } from '../report/escape.js'
import { messageOf } from '../run-error.js'

const LONGEST_CAUSE = 500

process.on('uncaughtException', (error) => {
  const opening = process.env.GITHUB_ACTIONS === 'true' ? '::error::' : 'listkeeper: '
  const cause = forLog(messageOf(error).slice(0, LONGEST_CAUSE))
  const remedy = /memory|allocat/i.test(cause)
    ? 'Give it more memory, or lift `ulimit -v`: Node reserves far more address space than it uses.'
    : 'Run again, and report it if it recurs.'
  try {
    writeSync(process.stderr.fd, `${opening}The run crashed (${cause}). ${remedy}\n`)
  } finally {
    process.exit(2)
  }
})
