// The flags of both scripts in this folder.
import { Command } from 'commander'
import { readModelOptions, withModelOptions } from '../src/cli/model-options.js'
import { reviewSettings } from '../src/policy/review-settings.js'
import { messageOf } from '../src/run-error.js'

export function readOptions(name: string, description: string) {
  const command: Command = withModelOptions(new Command(name))
    .description(description)
    .option('--deep', 'add the adversarial read')
    .option('--context-tokens <number>', 'as `review.context-tokens`', Number)
    .option('--reply-tokens <number>', 'as `review.reply-tokens`', Number)
    .parse()
  const { deep, contextTokens, replyTokens, ...model } = command.opts()
  const settings = reviewSettings.safeParse({
    deep,
    'context-tokens': contextTokens,
    'reply-tokens': replyTokens,
  })
  if (!settings.success) {
    command.error(settings.error.issues.map(({ path, message }) => `--${path.join()}: ${message}`).join('\n'))
  }
  let endpoint
  try {
    endpoint = readModelOptions(model)
  } catch (error) {
    command.error(messageOf(error))
  }
  if (!endpoint) command.error('Name the model with --model, and its server with --model-url.')
  return { endpoint, settings: settings.data }
}
