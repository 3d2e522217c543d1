import { expect, test } from 'vitest'
import { judge, LINE, REPOSITORY, SITE } from '../../../../support/judge.js'
import { insertAfter, sampleList } from '../../../../support/sample-list.js'

const IMAGE = `<img src="${SITE}a.png">`
const TICKS = '`'.repeat(81)
const TABLE = `## Tools\n\n| A | B |\n|---|---|\n| [Dewpoint](${SITE}dew) | Measures |\n`
const ROW = `| [Dripline](${REPOSITORY}) | Waters |`
const says = (text) => `- [Dripline](${REPOSITORY}) - ${text}`

async function faults(given) {
  const { ledger } = await judge({ rules: { format: 'off' }, ...given })
  const { parts } = ledger.find(({ id }) => id === 'single-entry')
  return parts.filter(({ status }) => status === 'fail').map(({ code }) => code)
}

test.each([
  says(`Fills a \`<canvas>\` or \`\`a \` b\`\` for $5, x < y & more [beta] \\[1\\] &copy;.`),
  says('Docs at https://example.com.'),
  says(`Docs at ${SITE}a_b?c=d&e, (www.example.com), **${SITE}** and <${SITE}>.`),
  says(
    `See [${SITE}](${SITE}a_(b)?c&amp;d "Title") [[crate](${SITE})] [![a](${SITE}) ![b](${SITE})](${SITE}).`,
  ),
  says(`Waters <b>slowly</b> ${IMAGE} <!-- a note --> as drip@2.1 or @garden/drip.`),
  says('Waters\u00a0: 行情\u3000数据。'),
])('%s has one reading', async (line) => {
  expect(await faults({ line })).toEqual([])
})

test.each([
  `- [Dripline](https://github.com/stranger/offers/\\&num;/../../../seedlings/dripline) - Waters.`,
  `- [Dripline](${SITE}\\..\\a) - Waters.`,
  `- [ ] ${LINE.slice(2)}`,
  says(`Waters ${TICKS}${IMAGE}${TICKS}.`),
  says(`Waters \`\` \`a\` \`${IMAGE}\`.`),
  says(`Docs at ${SITE}\`${IMAGE}\`.`),
  says(`Docs at ${SITE}[a](${SITE}b).`),
  says(`Docs at ${SITE}*a*b.`),
  says(`Docs [at ${SITE} here].`),
  says(`Docs at https&#58;//a.example.com.`),
  says('Docs at www.example.com_ too.'),
  says('Write to sales&#00000064;example.com.'),
  says(`Like [a [b](${SITE})](${SITE}).`),
  says(`Like ![^a](${SITE}).`),
  says(`Waters <!-- a -- ${IMAGE} -->.`),
  says('Waters\fslowly.'),
])('%s is held, with `format` off too', async (line) => {
  expect(await faults({ line })).toEqual(['twoReadings'])
})

test.each([`\u00a0${ROW}`, `${ROW} [GitHub](${REPOSITORY}) |`, ROW.replace('Waters', 'a \\\\| b')])(
  'the row %s is held',
  async (line) => {
    expect(await faults({ list: TABLE, line })).toEqual(['twoReadings'])
  },
)

test.each(['Waters ` slowly.', 'Waters ` slowly'])(
  'the old line’s %s does not excuse a link fix',
  async (text) => {
    const list = insertAfter(sampleList, '[Dewpoint]', says(text))
    const { ledger } = await judge({ list, head: list.replace(REPOSITORY, `${REPOSITORY}2`) })
    const parts = ledger.flatMap((row) => row.parts)
    expect(parts.filter(({ code }) => code === 'twoReadings')).toMatchObject([{ status: 'fail' }])
  },
)

test('a translation is held to it', async () => {
  const head = insertAfter(sampleList, '[Dewpoint]', says('Gießt ` langsam.'))
  const files = { 'README.de.md': { base: sampleList, head, isTranslation: true } }
  expect(await faults({ files })).toEqual(['twoReadings'])
})

test.each([LINE.replace('-', '*'), LINE.slice(2)])('the wrong bullet of %s is one fault', async (line) => {
  expect(await faults({ line, rules: {} })).toEqual([])
  expect((await judge({ line })).verdict).toBe('rework')
  expect(await faults({ line })).toHaveLength(1)
})

test('two readings are one fault, of `format` where that is on', async () => {
  const { ledger } = await judge({ line: says('Waters ` slowly.') })
  expect(ledger.filter(({ status }) => status === 'fail').map(({ id }) => id)).toEqual(['format'])
})
