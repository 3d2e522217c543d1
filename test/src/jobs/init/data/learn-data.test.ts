import { expect, test } from 'vitest'
import { parse, stringify } from 'yaml'
import { learnDataList } from '../../../../../src/jobs/init/data/learn-data.js'

const TOOLS = Array.from({ length: 24 }, (_, at) => ({
  name: `Tool ${at}`,
  slug: `tool${at}`,
  url: `https://github.com/maker${at}/tool${at}`,
  site: `https://tool${at}.example.com/`,
  text: `Keeps bed number ${at} tidy.`,
  kind: ['soil', 'water', 'light'][at % 3],
}))
const json = (value) => JSON.stringify(value, null, 2)
const each = (make) => Object.fromEntries(TOOLS.map(make))
const byKind = (make) =>
  ['soil', 'water', 'light'].map((kind) =>
    make(
      kind,
      TOOLS.filter((tool) => tool.kind === kind),
    ),
  )
const plain = ({ name, url, text }) => ({ name, url, description: text })
const PLAIN = { name: 'name', url: 'url', description: 'description' }

async function learnt(files, hints = {}) {
  const paths = Object.keys(files)
  const read = async (path) => Buffer.from(files[path])
  const folder = { paths, committedPaths: paths, isBare: false, read, changesTo: async () => [] }
  const list = await learnDataList(folder, { sources: [], ...hints })
  return list && { ...list, policy: parse(list.head.join('\n')) }
}

test.each([
  [
    'a file for each entry, with links of its own in a list',
    each((tool) => [
      `data/${tool.kind}/${tool.slug}.yml`,
      stringify({
        title: tool.name,
        website: tool.site,
        source: tool.url,
        logo: `${tool.site}a.png`,
        summary: tool.text,
        reading: [1, 2].map((n) => ({ title: `On ${tool.name} ${n}`, url: `${tool.site}${n}` })),
      }),
    ]),
    'data/*/*.yml',
    {
      entries: '.',
      name: 'title',
      url: 'website',
      repository: 'source',
      description: 'summary',
      section: '$folder',
    },
  ],
  [
    'a folder for each entry',
    each((tool) => [`apps/${tool.slug}/app.toml`, `repo = "maker/${tool.slug}"\nblurb = "${tool.text}"\n`]),
    'apps/*/app.toml',
    { entries: '.', name: '$folder', url: 'https://github.com/{repo}', description: 'blurb' },
  ],
  [
    'a file for each category',
    Object.fromEntries(
      byKind((kind, tools) => [`lists/${kind}.json`, json({ title: kind, items: tools.map(plain) })]),
    ),
    'lists/*.json',
    { entries: 'items[]', ...PLAIN, section: '$file' },
  ],
  [
    'categories as keys',
    { 'tools.yaml': stringify(Object.fromEntries(byKind((kind, tools) => [kind, tools.map(plain)]))) },
    'tools.yaml',
    { entries: '*[]', ...PLAIN, section: '$parent.$key' },
  ],
  [
    'nested categories beside a sponsor',
    {
      'site.json': json({
        sponsors: [{ name: 'Shop', url: 'https://shop.example.net' }],
        groups: byKind((name, tools) => ({ name, tools: tools.map(plain) })),
      }),
    },
    'site.json',
    { entries: 'groups[].tools[]', ...PLAIN, section: '$parent.name' },
  ],
  [
    'names as keys, with a domain',
    each((tool) => [
      `entries/${tool.kind[0]}/${tool.slug}.json`,
      json({ [tool.name]: { domain: `${tool.slug}.example`, categories: [tool.kind] } }),
    ]),
    'entries/*/*.json',
    { entries: '*', name: '$key', url: 'https://{domain}', section: 'categories' },
  ],
  [
    'a sheet in which some have a site',
    {
      'apps.csv': `App Name,Home Page,GitHub,Category\n${TOOLS.map((tool, at) => [tool.name, at % 2 ? tool.site : '', tool.url, tool.kind]).join('\n')}`,
    },
    'apps.csv',
    {
      entries: '[]',
      name: 'App Name',
      url: ['Home Page', 'GitHub'],
      repository: 'GitHub',
      section: 'Category',
    },
  ],
  [
    'ids on GitHub, a few homepages, and the categories apart',
    {
      'projects.yaml': stringify({
        categories: byKind((category) => ({ category, title: category })),
        projects: TOOLS.map((tool, at) => ({
          name: tool.name,
          github_id: `maker/${tool.slug}`,
          homepage: at % 8 ? undefined : tool.site,
          category: tool.kind,
        })),
      }),
    },
    'projects.yaml',
    {
      entries: 'projects[]',
      name: 'name',
      url: ['homepage', 'https://github.com/{github_id}'],
      repository: 'https://github.com/{github_id}',
      section: 'category',
    },
  ],
  [
    'an icon beside each entry, and a second link in a map',
    {
      ...each((tool) => [
        `apps/${tool.slug}/${tool.slug}.yml`,
        stringify({
          name: tool.name,
          desc: tool.text,
          site: tool.site,
          help: { name: 'easy', link: `${tool.url}/labels/easy` },
        }),
      ]),
      ...each((tool) => [`apps/${tool.slug}/${tool.slug}-icon.png`, '']),
    },
    'apps/*/*.yml',
    { entries: '.', name: 'name', url: 'site', description: 'desc', companions: ['apps/*/*.png'] },
  ],
  [
    'names as keys, beside a key that is no entry',
    {
      'sites.json': json({
        $schema: 'sites.schema.json',
        ...each((tool) => [tool.name, { urlMain: tool.site, errorType: 'status' }]),
      }),
    },
    'sites.json',
    { entries: '*', name: '$key', url: 'urlMain' },
  ],
  [
    'bare repositories',
    { 'repos.json': json(TOOLS.map(({ slug }) => `maker/${slug}`)) },
    'repos.json',
    { entries: '[]', name: '$value', url: 'https://github.com/{$value}' },
  ],
])('%s', async (_title, files, list, data) => {
  const { policy, entries, accepted } = await learnt({
    'package.json': json({ name: 'site', homepage: 'https://example.com' }),
    ...files,
  })
  expect(policy).toEqual({ list, data })
  expect([entries.length, accepted]).toEqual([24, 24])
})

test('finds the schema, the logos and what is generated, and shows three entries', async () => {
  const files = {
    ...each((tool) => [`data/tools/${tool.slug}.yml`, stringify(plain(tool))]),
    ...each((tool) => [`logos/${tool.slug}.svg`, '<svg/>']),
    'docs/banner.svg': '<svg/>',
    'data/all.json': json(TOOLS.map(plain)),
    'schemas/author.json': json({ type: 'object', required: ['login'], properties: { url: {} } }),
    'schemas/tool.schema.json': json({ type: 'object', required: ['url'], properties: { url: {} } }),
    'scripts/build.js': "writeFileSync('data/all.json', JSON.stringify(tools))",
  }
  const readme = { path: 'README.md', urls: TOOLS.map(({ url }) => url), isGenerated: true }
  const { policy, shown } = await learnt(files, { readme })
  expect(policy).toMatchObject({
    list: 'data/tools/*.yml',
    data: { schema: 'schemas/tool.schema.json', companions: ['logos/*.svg'] },
    generated: ['README.md', 'data/all.json'],
  })
  expect(shown.filter((line) => line.includes('url: “https://github.com/maker'))).toHaveLength(3)
})

test('a named file that is written otherwise gets a mapping of its own', async () => {
  const files = {
    'tools.json': json(TOOLS.map(plain)),
    'books.csv': 'title,link\nSoil,https://soil.example.com\n',
  }
  const list = await learnt(files, { named: Object.keys(files) })
  expect(parse(list.files.join('\n'))).toEqual({
    'books.csv': { data: { entries: '[]', name: 'title', url: 'link' } },
  })
})

test.each([
  ['the guide names it', { 'CONTRIBUTING.md': 'The tools are in tools.json.' }, true],
  ['nothing names it', {}, false],
  [
    'the guide asks for the README',
    { 'CONTRIBUTING.md': 'Add a line to the README. See tools.json.' },
    false,
  ],
  [
    'a script writes it',
    { 'CONTRIBUTING.md': 'See tools.json.', 'export.sh': 'awk -f x README.md > tools.json' },
    false,
  ],
])('data that a Markdown list repeats, where %s', async (_title, files, isTheList) => {
  const urls = TOOLS.map(({ url }) => url)
  const hints = { rival: urls, readme: { path: 'README.md', urls, isGenerated: false } }
  const list = await learnt({ 'tools.json': json(TOOLS.map(plain)), ...files }, hints)
  expect(list?.policy.generated).toEqual(isTheList ? ['README.md'] : undefined)
})

test('a record of the list’s past is not the list', async () => {
  const rows = `name,url\n${TOOLS.map(({ name, url }) => [name, url]).join('\n')}`
  const files = {
    'projects.yaml': stringify(TOOLS.map(plain)),
    ...each(({ slug }) => [`weekly/${slug}.csv`, rows]),
  }
  expect((await learnt(files)).policy.list).toBe('projects.yaml')
})

test('a program’s data is no list', async () => {
  const tools = json(TOOLS.map(plain))
  const files = {
    'package.json': '{}',
    'src/index.js': '',
    'src/mirrors.json': tools,
    'test/fixtures/tools.json': tools,
  }
  expect(await learnt(files)).toBeUndefined()
})

test('a broken list is told with its line', async () => {
  const files = { 'tools.json': '[\n{"name": "Awl"\n"url": "x"}]', 'CONTRIBUTING.md': 'Edit tools.json.' }
  await expect(learnt(files)).rejects.toThrow(/tools.json cannot be read.*line 3, a comma is missing/)
})
