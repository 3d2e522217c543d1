// In data, comments and blank lines are what groups the entries, so a repair carries none across them.
import { expect, test } from 'vitest'
import { stringify } from 'yaml'
import { judgeTexts } from '../../../../src/judge/judge-texts.js'
import { policyOf } from '../../../../src/policy/policy.js'
import { dataFormat, FIELDS, tool } from '../../../support/data-lists.js'
import { fakeFacts } from '../../../support/fake-facts.js'

const [AWL, HOE, RAKE, SAW, TINE] = ['Awl', 'Hoe', 'Rake', 'Saw', 'Tine'].map((name) =>
  stringify([tool(name)]),
)

async function mended({ base, head, tip = base, path = 'a.yml', entries = '[]' }) {
  const format = await dataFormat(path, { entries, ...FIELDS })
  const texts = [{ path, format, isTranslation: false, tip, branch: { base, head } }]
  const { repair } = await judgeTexts(
    { listPaths: [path], files: [{ path, status: 'modified' }], texts, unread: [] },
    { policy: policyOf([{ merge: { repair: true }, changes: { additions: 2 } }]), facts: fakeFacts({}) },
  )
  return repair?.files[0].text
}

const withoutPeriod = (text) => text.replace('rake going.', 'rake going')

test.each([
  ['at the top of a group', `${AWL}# Water\n${RAKE}${HOE}`],
  ['behind a blank line', `${AWL}\n${RAKE}${HOE}`],
  ['alone under a comment', `${AWL}${HOE}# New ones go here.\n${RAKE}`],
])('an entry %s is mended where it stands', async (_title, text) => {
  expect(await mended({ base: text.replace(RAKE, ''), head: withoutPeriod(text) })).toBe(text)
})

test.each([RAKE, RAKE + SAW])('a conflict at the top of a group is settled within it', async (own) => {
  const list = (fresh) => `${AWL}# Water\n${fresh}${HOE}`
  expect(await mended({ base: list(''), head: list(own), tip: list(TINE) })).toBe(list(TINE + own))
})

test('the comment behind a mended inline table stays', async () => {
  const row = (name) =>
    `  { name = "${name}", url = "${tool(name).url}", about = "${tool(name).about}", tags = ["water"] },`
  const [base, text] = ['', `${row('Rake')} # New.\n`].map((fresh) => `all = [\n${row('Awl')}\n${fresh}]\n`)
  expect(await mended({ base, head: withoutPeriod(text), path: 'a.toml', entries: 'all[]' })).toBe(text)
})

test('a row gets the line ending of the others', async () => {
  const row = (name) => `${Object.values(tool(name)).join()}\r\n`
  const base = `name,url,about,tags\r\n${row('Awl')}`
  const head = base + row('Rake').replace('\r', '')
  expect(await mended({ base, head, path: 'a.csv' })).toBe(base + row('Rake'))
})

test('an amendment sends the entry into the file that is its section, though that holds one entry', async () => {
  const format = await dataFormat('sun.yml', { entries: '[]', ...FIELDS, section: '$file' })
  const texts = [
    { path: 'sun.yml', format, isTranslation: false, tip: HOE },
    { path: 'new.yml', format, isTranslation: false, tip: '', branch: { base: '', head: RAKE } },
  ]
  const files = [{ path: 'new.yml', status: 'added', role: 'part' }]
  const { repair } = await judgeTexts(
    { listPaths: ['sun.yml', 'new.yml'], files, texts, unread: [] },
    { policy: policyOf([{}]), facts: fakeFacts({}), amendment: { section: 'sun' } },
  )
  expect(repair?.files).toEqual([{ path: 'sun.yml', text: HOE + RAKE }])
})
