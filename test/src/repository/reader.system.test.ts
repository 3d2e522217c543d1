// One set of cases, against GitHub and against a clone of the same repository.
import { describe, expect, test } from 'vitest'
import { summaryOfChange } from '../../../rules/model/change.js'
import { Clone } from '../../../src/io/git/clone.js'
import { CloneReader, diffOfClone } from '../../../src/io/git/reader.js'
import { changedFiles } from '../../../src/io/git/tree-diff.js'
import { diffOnGitHub } from '../../../src/io/github/diff.js'
import { Session } from '../../../src/facts/session.js'
import { submissionOf } from '../../../src/list/submission.js'
import { policyOf } from '../../../src/policy/policy.js'
import { findList } from '../../../src/repository/find-list.js'
import { readTexts } from '../../../src/repository/read-texts.js'
import { directConnection, githubForTest } from '../../support/github-for-tests.js'
import { entryLine, sampleList } from '../../support/sample-list.js'
import { ENTRY, listWith } from '../../support/scenario.js'

const LONGER = listWith(ENTRY)['README.md']
const topic = (name) => `## ${name}\n\n${entryLine(name)}\n`

const tool = (name) => `name: ${name}\nurl: https://${name.toLowerCase()}.example.com/\n`

const READERS = {
  async GitHub(github, head) {
    const session = await Session.open({ connection: directConnection(github) })
    return { reader: session.objects, diff: await diffOnGitHub(session, github.tip, head) }
  },
  async 'a clone'(github, head) {
    const clone = await Clone.open(github.store.directory)
    const trees = await Promise.all(
      [github.tip, head].map((commit) => clone.git(['rev-parse', `${commit}^{tree}`])),
    )
    const [changed] = await changedFiles(clone, [trees])
    return { reader: new CloneReader(clone), diff: diffOfClone(changed) }
  },
}

describe.each(Object.entries(READERS))('%s', (_name, open) => {
  async function read(files, changes, settings = {}) {
    const github = await githubForTest({ files })
    const { reader, diff } = await open(github, github.openPull({ changes }).head)
    const policy = policyOf([settings])
    const list = { commit: github.tip, policy, files: await findList(reader, github.tip, policy) }
    const submission = submissionOf(await readTexts(reader, list, diff))
    const told = [
      ...submission.files.map(({ path, status }) => `${path} ${status}`),
      ...submission.changes.map(summaryOfChange).map(({ kind, name, file }) => `${kind} ${name} in ${file}`),
      ...submission.unexplained.map(({ cause }) => cause),
    ]
    return { ...submission, told, github }
  }

  test.each([
    ['an entry', { 'README.md': LONGER }, ['README.md modified', 'add Dripline in README.md']],
    ['another file', { 'a b"ü".txt': 'x' }, ['a b"ü".txt added']],
    ['a deleted list', { 'README.md': null }, ['README.md removed', 'irregularFile']],
    ['a new letter case', { 'README.md': null, 'readme.md': sampleList }, ['readme.md renamed']],
    ['a new mode', { 'README.md': { content: sampleList, mode: '100755' } }, ['README.md retyped']],
    ['bad bytes', { 'README.md': Buffer.from([0xff]) }, ['README.md modified', 'notText']],
  ])('reads %s', async (_what, changes, told) => {
    expect((await read({ 'README.md': sampleList }, changes)).told).toEqual(told)
  })

  test.each([
    [
      'a new file',
      { 'tools/hoe.yml': tool('Hoe') },
      ['tools/hoe.yml added', 'add Hoe in tools/hoe.yml'],
      { role: 'part' },
    ],
    [
      'a deleted file',
      { 'tools/awl.yml': null },
      ['tools/awl.yml removed', 'remove Awl in tools/awl.yml'],
      { role: 'part' },
    ],
    ['an emptied file', { 'tools/awl.yml': '' }, ['tools/awl.yml modified', 'emptied'], {}],
    [
      'a new link',
      { 'tools/hoe.yml': { content: 'awl.yml', mode: '120000' } },
      ['tools/hoe.yml retyped', 'irregularFile'],
      {},
    ],
    [
      'a name in another case',
      { 'Tools/hoe.yml': tool('Hoe') },
      ['Tools/hoe.yml added', 'add Hoe in Tools/hoe.yml'],
      { clashesWith: 'tools' },
    ],
    ['a hidden file', { 'tools/.ci.yml': tool('Hoe') }, ['tools/.ci.yml added'], {}],
    ['a generated file', { 'README.md': LONGER }, ['README.md modified'], { generatedFrom: ['tools/*.yml'] }],
    [
      'a companion',
      { 'logos/hoe.svg': '<svg/>', 'tools/hoe.yml': tool('Hoe') },
      ['logos/hoe.svg added', 'tools/hoe.yml added', 'add Hoe in tools/hoe.yml'],
      { role: 'companion' },
    ],
  ])('in a list with a file for each entry, reads %s', async (_what, changes, told, first) => {
    const files = { 'README.md': sampleList, 'tools/awl.yml': tool('Awl'), 'tools/rake.yml': tool('Rake') }
    const data = { entries: '.', name: 'name', url: 'url', companions: ['logos/*.svg'] }
    const found = await read(files, changes, { list: 'tools/*.yml', data, generated: ['README.md'] })
    expect(found.told).toEqual(told)
    expect(found.files[0]).toMatchObject(first)
  })

  test.each([
    [['readme.md', 'README.md', 'docs/README.md'], 'README.md'],
    [['README', 'Readme.MD'], 'Readme.MD'],
    [['README.zh.md', '.github/readme.md', 'docs/README.md'], '.github/readme.md'],
    [['docs/README.md'], 'docs/README.md'],
  ])('among %j, the list is %s', async (paths, path) => {
    const files = Object.fromEntries(paths.map((each) => [each, sampleList]))
    expect((await read(files, { [path]: LONGER })).listPaths).toEqual([path])
  })

  test('finds entries in every file that a glob names, but for translations, in a few requests', async () => {
    const topics = Array.from({ length: 120 }, (_, at) => [`Topics/${at}.MD`, topic(`Herb ${at}`)])
    const files = { 'README.md': sampleList, 'README-de.md': sampleList, ...Object.fromEntries(topics) }
    const policy = { list: ['./*.md', 'topics/*.md'], translations: ['README-*.md'] }
    const { list, listPaths, github } = await read(files, { 'README.md': LONGER }, policy)
    expect([listPaths.length, list.entries.length]).toEqual([122, 129])
    expect(list.entries).toContainEqual(
      expect.objectContaining({ name: 'Herb 7', file: 'Topics/7.MD', line: 3 }),
    )
    expect(github.requests.length).toBeLessThan(10)
  })

  test.each([
    [{ list: ['README.md', 'lists/*.md'] }, /The list lists\/\*\.md is not on the default branch.*`list`/],
    [{ translations: ['de.md'] }, /The translation de\.md is not .*`translations`/],
    [{ translations: ['*.md'] }, /`translations` names every file/],
    [{ list: 'link.md' }, /link\.md is a link/],
  ])('refuses %j', async (policy, message) => {
    const files = { 'README.md': sampleList, 'link.md': { content: 'README.md', mode: '120000' } }
    await expect(read(files, { 'README.md': LONGER }, policy)).rejects.toThrow(message)
  })

  test('with no README, the error names the key to set', async () => {
    await expect(read({ 'tools.md': sampleList }, { 'tools.md': LONGER })).rejects.toThrow(
      /no README\.md.*`list`/,
    )
  })
})
