// What every format must do.
import { extname } from 'node:path'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { verdictOf } from '../../../rules/model/ledger.js'
import { judgeTexts } from '../../../src/judge/judge-texts.js'
import { DATA_ENDINGS, formatOf } from '../../../src/list/formats.js'
import { changesOf } from '../../../src/list/pairing.js'
import { policyOf } from '../../../src/policy/policy.js'
import { fakeFacts } from '../../support/fake-facts.js'
import { SAMPLES, tool } from './formats/samples.js'

const TOOLS = ['Awl', 'Dibber', 'Hoe', 'Rake', 'Sieve'].map((name) => tool(name))

/** As people save a file. */
const saving = fc
  .record({ mark: fc.constantFrom('', '\ufeff'), ending: fc.constantFrom('\n', '\r\n'), isCut: fc.boolean() })
  .map(
    ({ mark, ending, isCut }) =>
      (text) =>
        mark + (isCut ? text.trimEnd() : text).replaceAll('\n', ending),
  )

const fresh = (old) => tool(`New${old.name}`)
const reworded = (old) => tool(old.name, 'Does more now.')
const moved = (old) => ({ ...old, url: `${old.url}-next` })

/** What may be done to one entry: the tools that then stand in its place, the change that this is, and the edit. */
const STEPS = {
  before: [
    (old) => [fresh(old), old],
    'add',
    (at, entry) => ({ kind: 'insert', entry, place: { side: 'before', neighbour: at } }),
  ],
  after: [
    (old) => [old, fresh(old)],
    'add',
    (at, entry) => ({ kind: 'insert', entry, place: { side: 'after', neighbour: at } }),
  ],
  remove: [() => [], 'remove', (at) => ({ kind: 'remove', at })],
  rewrite: [(old) => [reworded(old)], 'edit', (at, { source }) => ({ kind: 'rewrite', at, source })],
  describe: [
    (old) => [reworded(old)],
    'edit',
    (at, { description }) => ({ kind: 'set', at, fields: { description } }),
  ],
  rename: [
    (old) => [{ ...old, name: `${old.name} Two` }],
    'edit',
    (at, { name }) => ({ kind: 'set', at, fields: { name } }),
  ],
  relink: [(old) => [moved(old)], 'relink', (at, { urls }) => ({ kind: 'set', at, fields: { urls } })],
}

/** A step or none for each tool. Two stay, so that the list keeps its look. */
const steps = fc
  .array(fc.constantFrom(undefined, undefined, ...Object.keys(STEPS)), { minLength: 5, maxLength: 5 })
  .filter((all) => all.filter((step) => step === 'remove').length <= 3)

test('each format has a sample', () => {
  expect(new Set(SAMPLES.map(({ path }) => extname(path)))).toEqual(new Set(['.md', ...DATA_ENDINGS]))
})

describe.each(SAMPLES)('$title', async ({ path, entries, write }) => {
  const mapping = { entries, name: 'name', url: 'url', description: 'about' }
  const format = await formatOf(path, { mappingOf: () => mapping }, async () => undefined)
  const read = (text) => format.read(path, text)

  test('reads its entries, each on the line where its source begins', () => {
    const text = write(TOOLS)
    const listed = read(text).entries
    expect(listed.map((it) => it.read())).toMatchObject(
      TOOLS.map(({ name, url, about }) => ({ name, url, urls: [url], description: about })),
    )
    for (const it of listed)
      expect(text.slice(0, text.indexOf(it.read().source)).split('\n')).toHaveLength(it.line)
  })

  test('a file that is not there has no entries, and to bring or delete one adds or removes them all', () => {
    const [absent, whole] = [read(''), read(write(TOOLS))]
    const counts = [absent.entries, absent.changesTo(whole).added, whole.changesTo(absent).removed]
    expect(counts.map(({ length }) => length)).toEqual([0, 5, 5])
  })

  test('no edit gives the same bytes, and no change', () => {
    const property = fc.property(saving, (save) => {
      const document = read(save(write(TOOLS)))
      expect(document.edit([]).text).toBe(document.text)
      expect(document.changesTo(read(document.text))).toMatchObject({
        added: [],
        removed: [],
        unexplained: [],
      })
    })
    fc.assert(property, { seed: 1, numRuns: 30 })
  })

  test('edits give the bytes that a person would write, and read back as just those changes', () => {
    const property = fc.property(saving, steps, (save, all) => {
      const before = read(save(write(TOOLS)))
      const inPlace = TOOLS.map((old, at) => (all[at] ? STEPS[all[at]][0](old) : [old]))
      const wanted = read(save(write(inPlace.flat())))
      const edits = all.flatMap((step, at) => {
        const own = inPlace[at].find((it) => it !== TOOLS[at])
        const entry = wanted.entries[inPlace.flat().indexOf(own)]?.read()
        return step ? STEPS[step][2](before.entries[at], entry) : []
      })
      const after = before.edit(edits)
      expect(after?.text).toBe(wanted.text)
      const { removed, added, unexplained } = before.changesTo(after)
      const kinds = changesOf(removed, added).map(({ kind }) => kind)
      expect([kinds.sort(), unexplained]).toEqual([
        all.flatMap((step) => (step ? STEPS[step][1] : [])).sort(),
        [],
      ])
    })
    fc.assert(property, { seed: 2, numRuns: 200 })
  })

  test('any other difference is unexplained', () => {
    const before = read(write(TOOLS))
    const longer = write(TOOLS.toSpliced(2, 0, tool('Fork')))
    const outside = (text, changed) =>
      changed.reduce((rest, { entry }) => rest.replace(entry.source, ''), text).replace(/[\s,]/g, '')
    const slip = fc.record({
      at: fc.nat(longer.length),
      cut: fc.nat(2),
      typed: fc.constantFrom('', 'x', '#', '"', '-', ':', '|', '[', '}', '\n', '\nx: 1\n', '<!--'),
    })
    let unexplainedRuns = 0
    const property = fc.property(slip, ({ at, cut, typed }) => {
      const after = read(longer.slice(0, at) + typed + longer.slice(at + cut))
      const { removed, added, unexplained } = after.cause ? { unexplained: [after] } : before.changesTo(after)
      if (unexplained.length > 0) unexplainedRuns++
      else expect(outside(after.text, added)).toBe(outside(before.text, removed))
    })
    fc.assert(property, { seed: 3, numRuns: 400 })
    expect(unexplainedRuns).toBeGreaterThan(40)
  })

  test('two edits of one entry are refused', () => {
    const document = read(write(TOOLS))
    const [at] = document.entries
    expect(
      document.edit([
        { kind: 'remove', at },
        { kind: 'set', at, fields: { name: 'Pin' } },
      ]),
    ).toBeUndefined()
  })

  async function landed({ head, tip = TOOLS, amendment, order = 'off' }) {
    const texts = [
      {
        path,
        format,
        isTranslation: false,
        tip: write(tip),
        branch: { base: write(TOOLS), head: write(head) },
      },
    ]
    const list = { listPaths: [path], files: [{ path, status: 'modified' }], texts, unread: [] }
    const policy = policyOf([{ merge: { repair: true }, rules: { format: 'off', order } }])
    const { rows, repair } = await judgeTexts(list, { policy, facts: fakeFacts(), amendment })
    return [verdictOf(rows), repair?.files[0].text]
  }
  const [FORK, SPADE] = [tool('Fork'), tool('Spade')]

  test('two entries for one place both land', async () => {
    expect(await landed({ head: [...TOOLS, FORK], tip: [...TOOLS, SPADE] })).toEqual([
      'merge',
      write([...TOOLS, FORK, SPADE]),
    ])
  })

  test('an amendment lands in its place in the order', async () => {
    const amendment = { name: 'Edger', description: 'Cuts.' }
    expect(await landed({ head: [...TOOLS, FORK], amendment, order: 'on' })).toEqual([
      'merge',
      write(TOOLS.toSpliced(2, 0, { ...FORK, name: 'Edger', about: 'Cuts.' })),
    ])
  })
})
