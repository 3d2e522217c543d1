// Where a list that is kept as data has its entries, and which of their fields say what.
import * as z from 'zod'

const KEY = String.raw`[^.[\]{}]+`
const STEP = String.raw`(?:${KEY}(?:\[\])*|(?:\[\])+)`
const ENTRIES = new RegExp(String.raw`^(?:\.|${STEP}(?:\.${STEP})*)$`)
const PATH = String.raw`${KEY}(?:\.${KEY})*`
const FIELD = new RegExp(String.raw`^(?:${PATH}|[^{}]*(?:\{${PATH}\}[^{}]*)+)$`)

const field = z
  .string()
  .regex(
    FIELD,
    'write a path such as `about.text`, or a text with paths in braces such as `https://{domain}`',
  )
const fields = z.union([field, z.array(field).min(1)])

export const dataMapping = z.strictObject({
  entries: z
    .string()
    .regex(ENTRIES, 'write `.`, `[]`, `*` or a path such as `categories[].projects[]`')
    .describe('Where a file’s entries are.'),
  name: fields.describe('The entry’s name.'),
  url: fields.describe('Its link.'),
  repository: fields.optional().describe('The link to its repository.'),
  description: fields.optional().describe('Its description.'),
  section: fields.optional().describe('Its section: one text, or a list of them.'),
  schema: z.string().min(1).optional().describe('A JSON Schema that each changed file must keep.'),
  companions: z
    .array(z.string().min(1))
    .optional()
    .describe('Paths and globs of new files that an addition may bring, such as logos.'),
})

export type DataMapping = z.output<typeof dataMapping>

export const isDataFile = (path: string): boolean => /\.(?:ya?ml|json|toml|csv)$/i.test(path)
