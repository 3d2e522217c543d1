import * as core from '@actions/core'
import { endpointOf, type Endpoint } from '../io/llm/endpoint.js'

/** The `model*` inputs. Gives `undefined` if no model is named. */
export function readModelInputs(): Endpoint | undefined {
  const key = core.getInput('model-key')
  if (key) core.setSecret(key)
  return endpointOf({
    model: core.getInput('model'),
    url: core.getInput('model-url'),
    api: core.getInput('model-api'),
    key,
  })
}
