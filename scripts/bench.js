// Runs each benchmark in bench/, or those that are named. Run it on an idle machine.
import { spawnSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { basename, join } from 'node:path'

const FOLDER = join(import.meta.dirname, 'bench')

const known = readdirSync(FOLDER).map((file) => basename(file, '.js'))
const named = process.argv.slice(2)
const stranger = named.find((name) => !known.includes(name))
if (stranger) {
  console.error(
    `There is no benchmark "${stranger}". Name any of these, or none for all: ${known.join(', ')}.`,
  )
  process.exit(2)
}

for (const name of named.length > 0 ? named : known) {
  console.log(`\n## ${name}\n`)
  const { status } = spawnSync(process.execPath, [join(FOLDER, `${name}.js`)], { stdio: 'inherit' })
  if (status !== 0) process.exitCode = 1
}
