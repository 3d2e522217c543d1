// The default branch, with the files that nearly every run needs sent along.
import * as z from 'zod'
import { RunError } from '../../run-error.js'
import { historyFields, historyPage, type HistoryPage } from './history.js'
import { graphqlTree, TREE_FIELDS, type GitObjects } from './objects.js'
import { sha } from './shapes.js'

export interface DefaultBranch {
  branch: string
  tip: string
  templates: string[]
  /** Its newest commits, if they came along. */
  history?: HistoryPage | undefined
}

/** These are guesses, read at whatever HEAD is. They count only where the tip's tree names their ids. */
const guess = (alias: string, path: string, fields: string) =>
  `${alias}: object(expression: "HEAD:${path}") @include(if: $withFiles) { ${fields} }`
const BLOB = '... on Blob { oid text }'

export const HOME_FIELDS = `
  defaultBranchRef { name target { oid ... on Commit { tree { ${TREE_FIELDS} } ${historyFields('', '@include(if: $withFiles)')} } } }
  pullRequestTemplates { body }
  ${guess('settings', '.github', `... on Tree { ${TREE_FIELDS} }`)}
  ${guess('workflows', '.github/workflows', `... on Tree { ${TREE_FIELDS} texts: entries { object { ${BLOB} } } }`)}
  ${guess('policy', '.github/listkeeper.yml', BLOB)}
  ${guess('readme', 'README.md', BLOB)}
  ${guess('lowerReadme', 'readme.md', BLOB)}`

const guessedBlob = z.object({ oid: sha, text: z.string() }).optional().catch(undefined)

export const homeFields = z.object({
  defaultBranchRef: z
    .object({
      name: z.string(),
      target: z.object({ oid: sha, tree: graphqlTree, history: historyPage.optional() }),
    })
    .nullable(),
  pullRequestTemplates: z.array(z.object({ body: z.string().nullable() })).nullable(),
  settings: graphqlTree.optional().catch(undefined),
  workflows: graphqlTree
    .extend({ texts: z.array(z.object({ object: guessedBlob })) })
    .optional()
    .catch(undefined),
  policy: guessedBlob,
  readme: guessedBlob,
  lowerReadme: guessedBlob,
})

export function homeOf(fields: z.output<typeof homeFields>, objects: GitObjects): DefaultBranch {
  if (!fields.defaultBranchRef) throw new RunError('The repository is empty. Push the list to it first.')
  const { name, target } = fields.defaultBranchRef
  objects.rememberTree(target.oid, target.tree.entries)
  for (const tree of [fields.settings, fields.workflows])
    if (tree) objects.rememberTree(tree.oid, tree.entries)
  const workflows = fields.workflows?.texts.map(({ object }) => object) ?? []
  for (const blob of [fields.policy, fields.readme, fields.lowerReadme, ...workflows]) {
    if (blob) objects.rememberBlob(blob.oid, blob.text)
  }
  const templates = (fields.pullRequestTemplates ?? []).flatMap(({ body }) => body ?? [])
  return { branch: name, tip: target.oid, templates, history: target.history }
}
