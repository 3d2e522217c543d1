import { expect, test } from 'vitest'
import { judge, LINE } from '../../support/judge.js'
import { insertAfter, sampleList } from '../../support/sample-list.js'

const GERMAN = sampleList.replace('Irrigation\n', 'Bewässerung\n')
const TRANSLATED = LINE.replace('Waters slowly', 'Gießt langsam')
const adding = (line, anchor = '[Dewpoint]') => insertAfter(GERMAN, anchor, line)
const withoutHosepipe = (text) => text.replace(/- \[Hosepipe.*\n/, '')

async function held(head, given) {
  const { ledger, changes } = await judge({
    files: { 'de.md': { base: GERMAN, head, isTranslation: true } },
    ...given,
  })
  const faults = ledger.flatMap(({ id, parts }) =>
    parts.filter(({ status }) => status === 'fail').map(({ code }) => `${id} ${code}`),
  )
  return { faults, changes: changes.map(({ kind, translations }) => [kind, translations.length]) }
}

test('an entry and its translation count once, and are no duplicates', async () => {
  expect(await held(adding(TRANSLATED))).toEqual({ faults: [], changes: [['add', 1]] })
})

test('so do a removal and its translation', async () => {
  const { changes } = await held(withoutHosepipe(GERMAN), { head: withoutHosepipe(sampleList) })
  expect(changes).toEqual([['remove', 1]])
})

test.each([
  ['another link', adding(TRANSLATED.replace('seedlings', 'stranger')), 'single-entry translationAlone'],
  [
    'one more link',
    adding(TRANSLATED.replace('langsam', '[langsam](https://shop.example.com)')),
    'single-entry translationAlone',
  ],
  ['an image', adding(`${TRANSLATED} ![](https://shop.example.com/a.png)`), 'single-entry translationAlone'],
  ['the entry twice', adding(`${TRANSLATED}\n${TRANSLATED}`), 'single-entry translationAlone'],
  ['a removal of its own', withoutHosepipe(adding(TRANSLATED)), 'single-entry translationAlone'],
  ['prose', adding(TRANSLATED).replace('Tools for', 'Offers for'), 'single-entry addedText'],
  ['HTML', adding(TRANSLATED.replace('langsam', '<h1>langsam</h1>')), expect.stringMatching(/^format/)],
  ['the entry among the contents', adding(TRANSLATED, '[Planning]'), expect.stringMatching(/^section/)],
])('a translation with %s is held', async (_what, head, fault) => {
  expect((await held(head)).faults).toContainEqual(fault)
})

test('a translation that has the entry already does not get it twice', async () => {
  const base = adding(TRANSLATED, '[Rotate]')
  const head = insertAfter(base, '[Dewpoint]', TRANSLATED)
  const { faults } = await held(head, { files: { 'de.md': { base, head, isTranslation: true } } })
  expect(faults).toEqual(['single-entry translatedAlready'])
})
