// The texts of many files in few requests. GraphQL cuts long files and re-encodes odd ones, so each is only a guess.
import * as z from 'zod'
import type { TreeFile } from '../../repository/reader.js'
import type { GitHub } from './client.js'

const PER_REQUEST = { files: 200, bytes: 2_000_000 }
/** `Blob.text` stops here. */
export const LONGEST_TEXT = 512_000

function inBatches(files: readonly TreeFile[]): TreeFile[][] {
  const batches: TreeFile[][] = []
  let bytes = 0
  for (const file of files) {
    const last = batches.at(-1)
    bytes += file.size ?? 0
    if (last && last.length < PER_REQUEST.files && bytes <= PER_REQUEST.bytes) {
      last.push(file)
    } else {
      batches.push([file])
      bytes = file.size ?? 0
    }
  }
  return batches
}

/** By object id. */
export async function guessTexts(github: GitHub, files: readonly TreeFile[]): Promise<Map<string, string>> {
  const texts = new Map<string, string>()
  for (const batch of inBatches(files.filter(({ size = 0 }) => size < LONGEST_TEXT))) {
    const ids = batch.map(({ oid }, at) => [`f${at}`, oid] as const)
    const { repository } = await github.query({
      doing: `read files of ${github.repository}`,
      needs: 'contents: read',
      query: `query Texts($owner: String!, $repo: String!, ${ids.map(([alias]) => `$${alias}: GitObjectID!`).join(', ')}) {
        repository(owner: $owner, name: $repo) {
          ${ids.map(([alias]) => `${alias}: object(oid: $${alias}) { ... on Blob { text } }`).join('\n')}
        }
      }`,
      variables: { ...github.repo, ...Object.fromEntries(ids) },
      schema: z.object({
        repository: z.record(z.string(), z.object({ text: z.string().nullable() }).nullable()),
      }),
    })
    for (const [alias, oid] of ids) texts.set(oid, repository[alias]?.text ?? '')
  }
  return texts
}
