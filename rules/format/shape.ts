// The entry shape: what a line of this list looks like, as data.
import * as z from 'zod'
import { oneOf } from '../model/phrases.js'
import { formOfHtml } from './html.js'

const presence = z.enum(['required', 'optional', 'never'])
const bullet = z.enum(['-', '*', '+', '1.'])
const separator = z
  .string()
  .regex(/^ *[-–—:|：｜－]* *$/, 'expected dashes, a colon or a bar, with its spaces')
const anyOrListed = z.union([z.literal('any'), z.array(z.string().min(1))])

const column = z.strictObject({
  name: z.string().describe('The heading of the column.'),
  holds: z.enum(['name', 'link', 'description', 'text']).default('text').describe('What its cells are.'),
  values: z.array(z.string()).min(1).optional().describe('The only cells allowed, as Markdown.'),
})

export const shape = z.strictObject({
  layout: z.enum(['bullet', 'table']).default('bullet').describe('An entry is a list item or a table row.'),
  bullet: z
    .union([bullet, z.array(bullet).min(1)])
    .default('-')
    .describe('The bullet, or a list of those allowed. `1.` stands for any number.'),
  nested: z.boolean().default(false).describe('An entry may be indented under another item.'),
  'bold-name': presence.default('never').describe('The name is set in bold: `**[Name](url)**`.'),
  emoji: z.boolean().default(false).describe('Emoji may stand right before or after the name.'),
  'before-name': z
    .array(z.enum(['words', 'tag', 'badge']))
    .default([])
    .describe('What may stand before the name: a few `words`, a `tag` in backticks or brackets, a `badge`.'),
  'name-links': anyOrListed
    .default([])
    .describe('Hosts that may be linked between the name and the separator, or `any`.'),
  separator: z
    .union([separator, z.array(separator).min(1)])
    .default(' - ')
    .describe(
      'What stands between the name and the description, spaces included, or a list of those allowed.',
    ),
  tags: presence
    .default('optional')
    .describe('Tags in backticks before the description, with a separator of their own.'),
  description: z
    .enum(['required', 'optional'])
    .default('required')
    .describe('Whether an entry has a description.'),
  capital: z.boolean().default(false).describe('The description may not start with a lower-case word.'),
  'description-links': z.boolean().default(true).describe('The description may hold links.'),
  'dash-after-link': z
    .boolean()
    .default(false)
    .describe(
      'A dash may follow a link in the middle of a sentence. Otherwise that reads as a second entry.',
    ),
  punctuation: presence.default('required').describe('The description ends in one of `punctuation-marks`.'),
  'punctuation-marks': z
    .array(z.string().min(1))
    .min(1)
    .default(['.'])
    .describe('What counts as final punctuation. Add `…` to let an ellipsis count.'),
  abbreviations: z
    .array(z.string().endsWith('.', 'expected a final period, as in `et al.`'))
    .default([])
    .describe('Words such as `et al.` that may end a description where `punctuation` is `never`.'),
  notes: z
    .boolean()
    .default(false)
    .describe('Notes in brackets, such as `(PDF)` or `[MIT]`, may follow the name or the final punctuation.'),
  'trailing-links': anyOrListed
    .default(['GitHub'])
    .describe('Labels of the links that may follow the description, or `any`.'),
  'trailing-brackets': z
    .boolean()
    .default(false)
    .describe('Those links may stand in brackets: `([Demo](url))`.'),
  'trailing-tags': z.boolean().default(false).describe('Tags in backticks may follow the description.'),
  'trailing-emoji': z.boolean().default(false).describe('Emoji may follow the final punctuation.'),
  badges: anyOrListed
    .default([])
    .describe('Hosts whose images may stand beside the name or follow the description, or `any`.'),
  icons: z
    .array(z.string().min(1))
    .default([])
    .describe('Images that may stand anywhere, each by its exact address or path.'),
  html: z
    .array(
      z
        .string()
        .refine(
          (form) => formOfHtml(form) !== undefined,
          'expected a form such as `<br>`, `<sup>` or `<img height="14">`',
        ),
    )
    .default([])
    .describe(
      'The forms of HTML allowed: `<br>`, text tags such as `<sup>`, `<img height="14">` with its size, `<!--key:…-->`. No link or script.',
    ),
  columns: z
    .array(column)
    .default([])
    .describe(
      'For a table, each column in turn: its `name`, what it `holds` (`name`, `link`, `description` or `text`), and its allowed `values`.',
    ),
  'max-length': z.int().min(1).default(1000).describe('The longest line, in characters.'),
  'max-description-length': z.int().min(1).optional().describe('The longest description, in characters.'),
})

export type Shape = z.output<typeof shape>

export const bulletsOf = (shape: Shape): string[] => [shape.bullet].flat()

export const separatorsOf = (shape: Shape): string[] => [shape.separator].flat()

/** The name is then plain text in a column of its own. */
export const hasLinkColumn = ({ columns }: Shape): boolean => columns.some(({ holds }) => holds === 'link')

export const isIcon = (url: string, { icons }: Shape): boolean =>
  icons.some((icon) => icon.replace(/^\.\//, '') === url.replace(/^\.\//, ''))

/** The shape as a contributor would be shown it. */
export function describeShape(shape: Shape): string {
  const name = shape['bold-name'] === 'required' ? '**[Name](https://…)**' : '[Name](https://…)'
  const text = `Description${shape.punctuation === 'required' ? (shape['punctuation-marks'][0] ?? '') : ''}`
  if (shape.layout === 'table') {
    const written = {
      name: hasLinkColumn(shape) ? 'Name' : name,
      link: '[Link](https://…)',
      description: text,
    }
    const cells = shape.columns.map(({ holds, name: title }) => (holds === 'text' ? title : written[holds]))
    return `| ${cells.join(' | ')} |`
  }
  const [separator = ''] = separatorsOf(shape)
  const tags = shape.tags === 'required' ? `\`Tag\`${separator}` : ''
  const labels = shape['trailing-links']
  const links = labels === 'any' ? 'links' : oneOf(labels.map((label) => `[${label}](https://…)`))
  return `${bulletsOf(shape)[0] ?? ''} ${name}${separator}${tags}${text}${links && ` (then ${links}, if wanted)`}`
}
