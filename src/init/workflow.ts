import { readFile } from 'node:fs/promises'
import { quote } from '../../rules/model/phrases.js'
import { RunError } from '../run-error.js'

export const WORKFLOW_PATHS = ['.github/workflows/listkeeper.yml', '.github/workflows/listkeeper.yaml']

const DRY_RUN = 'dry-run: true # judge and report only; remove this line to start merging'

/** The example workflow with `dry-run` on, and with `action` in place of the one that it names. */
export async function workflowText(action: string | undefined): Promise<string> {
  if (action !== undefined && !/^\w[\w.-]*(?:\/[\w.-]+)+@[\w./-]+$/.test(action)) {
    throw new RunError(`--action is ${quote(action)}. Give it as owner/repo@ref.`)
  }
  // The bundler copies a file only if its path is spelt out.
  const example = await readFile(new URL('../../examples/listkeeper.yml', import.meta.url), 'utf8')
  return example
    .replaceAll('\r\n', '\n')
    .replace(/(?<=uses: )OWNER\/\S+/, (placeholder) => action ?? placeholder)
    .replace(/^( *)with:\n/m, `$&$1  ${DRY_RUN}\n`)
}
