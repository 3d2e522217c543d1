import { expect, test } from 'vitest'
import { BUGGY, finishing, MEND } from '../../../../support/maintainer.js'
import { red } from '../../../../support/triage.js'

const KEY = 'sk-demo-4fT9xQ2mZ7vL1pR8wK3nB6yH0cJ5dG'
const passEnv = { repair: ['AGENT_KEY'], recommit: ['AGENT_KEY'] }
const LOG = 'echo "key=$AGENT_KEY" > .agent.log'

async function finishWith(local, variables = {}, fields = { checks: red() }) {
  const own = await finishing({ 'pass-env': passEnv, ...local }, fields)
  const { head } = own.pull
  const ending = await own.run(['finish', '--post'], { ...own.modelEnv, AGENT_KEY: KEY, ...variables })
  return { ...own, ...ending, isPushed: own.pull.head !== head }
}

test.each([
  ['a new file', { repair: `${MEND}; ${LOG}` }, '“.agent.log”'],
  ['a file that was there', { repair: 'echo "$AGENT_KEY" >> app.py' }, '“app.py”'],
  ['a file’s name', { repair: `${MEND}; touch "log-$AGENT_KEY"` }, 'the name of a file'],
  ['a link', { repair: `${MEND}; ln -s "$AGENT_KEY" link` }, '“link”'],
  ['a binary file', { repair: `${MEND}; printf '\\0\\377%s\\0' "$AGENT_KEY" > core` }, '“core”'],
  ['base64', { repair: `${MEND}; echo "a header of some length: $AGENT_KEY" | base64 > auth` }, '“auth”'],
  ['a compressed file', { repair: `${MEND}; echo "$AGENT_KEY" | gzip > log.gz` }, '“log.gz”'],
  [
    'a zip',
    { repair: `${MEND}; ${LOG}; git add -A; git archive -o a.zip $(git write-tree); git rm -qf .agent.log` },
    '“a.zip”',
  ],
  ['a message', { repair: MEND, recommit: 'git commit -q --amend -m "Mend with $AGENT_KEY"' }, 'the message'],
  [
    'a commit that a later one mends',
    { repair: `${LOG}; git add -A; git commit -qm Log; rm .agent.log; ${MEND}`, recommit: 'true' },
    '“.agent.log”',
  ],
])('a secret in %s stops the push, and is not shown', async (_, local, where) => {
  const { github, code, stdout, stderr, isPushed } = await finishWith(local)
  expect([code, isPushed, github.writes]).toEqual([1, false, []])
  expect(stdout).toContain(`AGENT_KEY, in ${where}`)
  expect(stdout + stderr).not.toContain(KEY)
})

test('so does a file that cannot be searched', async () => {
  const { stdout, isPushed } = await finishWith({ repair: `${MEND}; printf '\\3757zXZ\\0' > log.xz` })
  expect([isPushed, stdout]).toEqual([false, expect.stringMatching(/“log.xz” of commit \w+ is compressed/)])
})

test('so does a withheld value that the command found elsewhere', async () => {
  const repair = `${MEND}; echo hunter2 | tr 2 3 > .env`
  const { stdout, isPushed } = await finishWith({ repair }, { PGPASSWORD: 'hunter3' })
  expect([isPushed, stdout]).toEqual([false, expect.stringContaining('PGPASSWORD, in “.env”')])
})

test('a secret that a repair writes is not sent to the model', async () => {
  const { model, isPushed } = await finishWith({ repair: `${MEND}; ${LOG}` }, {}, { changes: BUGGY })
  expect([isPushed, model.calls.some(({ prompt }) => prompt.includes(KEY))]).toEqual([false, false])
})

test('a secret that the resolution of a conflict writes stops the push', async () => {
  const repair = `printf 'one\\nother\\ntwo\\n' > app.py; ${LOG}`
  const { github, pull, run } = await finishing({ repair, 'pass-env': passEnv })
  github.push({ 'app.py': 'one\nother\n' })
  const { head } = pull
  const { stdout } = await run(['finish', '--post'], { AGENT_KEY: KEY })
  expect([pull.head, stdout]).toEqual([head, expect.stringContaining('AGENT_KEY, in “.agent.log”')])
})

test('a value that is short, or on GitHub already, or in a file that git ignores, stops nothing', async () => {
  const { code, isPushed } = await finishWith(
    { repair: `echo 'import gardenplanner as main' >> app.py; ${LOG}` },
    { PROJECT: 'gardenplanner', BRANCH: 'main', WHO: 'Listkeeper' },
    { checks: red(), files: { '.gitignore': '*.log\n', 'setup.py': 'name = "gardenplanner"\n' } },
  )
  expect([code, isPushed]).toEqual([0, true])
})

test('new files are named in the output and the post, even one that a later commit removes', async () => {
  const repair = `echo a > draft; git add -A; git commit -qm Draft; rm draft; echo b > extra.py; ${MEND}`
  const { pull, stdout } = await finishWith({ repair, recommit: 'true' })
  expect(stdout).toMatch(/new file: draft\n.*new file: extra.py\n/)
  expect(pull.reviews[0].body).toMatch(/added 2 new files .*“draft”, “extra.py”/)
})
