// One list, in each format and its common layouts. A format passes the shared suite by having a row here.
import { stringify } from 'yaml'

export const tool = (name, about = `Keeps the ${name.toLowerCase()} going.`) => ({
  name,
  url: `https://github.com/shed/${name.toLowerCase()}`,
  about,
})

const lines = (rows) => rows.map((row) => `${row}\n`).join('')
const link = ({ name, url }) => `[${name}](${url})`
const page = (body) => `# Shed\n\nAll we own.\n\n## Tools\n\n${body}\n## Licence\n\nFree.\n`
const table = (fields) => lines(Object.entries(fields).map(([key, value]) => `${key} = "${value}"`))

/** `write` gives the file for some tools. `entries` is the mapping's key of that name. */
export const SAMPLES = [
  {
    title: 'Markdown bullets',
    path: 'README.md',
    write: (tools) => page(lines(tools.map((it) => `- ${link(it)} - ${it.about}`))),
  },
  {
    title: 'Markdown bullets, spaced out',
    path: 'README.md',
    write: (tools) => page(tools.map((it) => `* ${link(it)} - ${it.about}\n`).join('\n')),
  },
  {
    title: 'a Markdown table',
    path: 'README.md',
    write: (tools) =>
      page(
        lines(['| Name | Description |', '|---|---|', ...tools.map((it) => `| ${link(it)} | ${it.about} |`)]),
      ),
  },
  {
    title: 'a YAML list under a key',
    path: 'shed.yml',
    entries: 'tools[]',
    write: (tools) => `# All we own.\n${stringify({ tools, licence: 'Free' })}`,
  },
  { title: 'a YAML list', path: 'shed.yaml', entries: '[]', write: (tools) => stringify(tools) },
  {
    title: 'a JSON array',
    path: 'shed.json',
    entries: 'tools[]',
    write: (tools) => `${JSON.stringify({ title: 'Shed', tools }, null, 2)}\n`,
  },
  {
    title: 'JSON on one line',
    path: 'shed.json',
    entries: '[]',
    write: (tools) => `${JSON.stringify(tools)}\n`,
  },
  {
    title: 'TOML tables',
    path: 'shed.toml',
    entries: 'tools[]',
    write: (tools) => ['title = "Shed"\n', ...tools.map((it) => `[[tools]]\n${table(it)}`)].join('\n'),
  },
  {
    title: 'CSV',
    path: 'shed.csv',
    entries: '[]',
    write: (tools) => lines(['name,url,about', ...tools.map((it) => Object.values(it).join())]),
  },
]
