#!/usr/bin/env node
// One bundle serves as the action and as the command line.
import './main/crash.js'
import './main/closed-pipe.js'
import './main/configure-zod.js'
import { runAction } from './action.js'

const args = process.argv.slice(2)

if (args.length === 0 && process.env.GITHUB_ACTIONS === 'true') await runAction()
else process.exitCode = await (await import('./cli/program.js')).runCli(args)

// Requests sent ahead of need may still be open. Leave as soon as the output has been written.
await Promise.all(
  [process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write('', done))),
)
process.exit()
