// Every snippet of the how-to is read by the code that would read it in use.
import { readFileSync } from 'node:fs'
import { Command } from 'commander'
import MarkdownIt from 'markdown-it'
import { expect, test } from 'vitest'
import { commandIn, numberedCommandsIn } from '../src/approval/command.js'
import { addCheck } from '../src/cli/check.js'
import { addInbox } from '../src/cli/inbox.js'
import { loadPolicy } from '../src/policy/load.js'

const snippets = new MarkdownIt()
  .parse(readFileSync('docs/how-to.md', 'utf8'), {})
  .filter(({ type }) => type === 'fence')
const writtenIn = (language) => snippets.filter(({ info }) => info === language).map(({ content }) => content)

test('no snippet is in a language that nothing here reads', () => {
  expect(new Set(snippets.map(({ info }) => info))).toEqual(new Set(['yaml', 'sh', 'text', 'markdown']))
})

test.each(writtenIn('yaml'))('the policy loads: %j', async (text) => {
  await expect(loadPolicy({ path: 'how-to', bytes: Buffer.from(text) })).resolves.toBeDefined()
})

test.each(writtenIn('sh').flatMap((text) => text.trim().split('\n')))('the command line takes %s', (line) => {
  const [program, name, ...args] = line.replace(/ +#.*/, '').match(/"[^"]*"|\S+/g)
  const cli = new Command(program)
  for (const add of [addCheck, addInbox]) add(cli, () => undefined)
  expect(cli.commands.find((command) => command.name() === name).parseOptions(args).unknown).toEqual([])
})

test('each comment means what the text says', () => {
  const [bulk, amendment, decline] = writtenIn('text')
  expect(numberedCommandsIn(bulk)).toMatchObject([
    { pulls: [12, 15], command: { verb: 'merge' } },
    { pulls: [13, 14], command: { verb: 'decline', reason: 'too-new' } },
  ])
  expect(commandIn(amendment)).toMatchObject({
    verb: 'merge',
    amendment: { name: 'Kestrel', description: 'Replays tick data.', section: 'Visualization' },
  })
  expect(commandIn(decline)).toMatchObject({ verb: 'decline', reason: 'too-new' })
  expect(writtenIn('text')).toHaveLength(3)
})
