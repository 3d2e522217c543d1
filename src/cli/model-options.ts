// The model, from flags and the environment. The key has no flag: any process can read a command line.
import { Option, type Command } from 'commander'
import { endpointOf, type Endpoint } from '../io/llm/endpoint.js'

export interface ModelOptions {
  model?: string
  modelUrl?: string
  modelApi?: string
}

export const withModelOptions = (command: Command): Command =>
  command
    .addOption(
      new Option('--model <name>', 'the model that reviews code; its key goes in LISTKEEPER_MODEL_KEY').env(
        'LISTKEEPER_MODEL',
      ),
    )
    .addOption(new Option('--model-url <url>', 'the base URL of its server').env('LISTKEEPER_MODEL_URL'))
    .addOption(
      new Option(
        '--model-api <api>',
        '`openai` (the default), for any compatible server, or `anthropic`',
      ).env('LISTKEEPER_MODEL_API'),
    )

/** Gives `undefined` if no model is named. */
export const readModelOptions = ({ model, modelUrl, modelApi }: ModelOptions): Endpoint | undefined =>
  endpointOf({ model, url: modelUrl, api: modelApi, key: process.env.LISTKEEPER_MODEL_KEY })
