import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { DecisionFile } from '../../../src/inbox/decision-file.js'

const V1 = readFileSync('test/fixtures/inbox-v1/decisions.json', 'utf8')

function pathWith(text?: string) {
  const folder = mkdtempSync(join(tmpdir(), 'decisions-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const path = join(folder, 'decisions.json')
  if (text !== undefined) writeFileSync(path, text)
  return path
}

test.each([
  ['as it was written', V1],
  ['with CRLF and a byte order mark', `\uFEFF${V1.replaceAll('\n', '\r\n')}`],
])('version 1 opens whole, %s', async (_, text) => {
  expect(await new DecisionFile(pathWith(text)).read()).toEqual(JSON.parse(V1))
})

test.each([
  ['cut short', V1.slice(0, 200)],
  ['from a later release', V1.replace('"version": 1', '"version": 2')],
])('a file that is %s is named, and never overwritten', async (_, text) => {
  const path = pathWith(text)
  await expect(new DecisionFile(path).change(() => {})).rejects.toThrow(
    /decisions\.json cannot be read .* move it away/,
  )
  expect(readFileSync(path, 'utf8')).toBe(text)
})

test('two inboxes lose none of each other’s changes', async () => {
  const path = pathWith()
  const files = [new DecisionFile(path), new DecisionFile(path)]
  const times = Array.from({ length: 12 }, (_, at) => at)
  await Promise.all(times.map((at) => files[at % 2].change(({ writes }) => writes.push(at))))
  expect((await files[0].read()).writes.toSorted((a, b) => a - b)).toEqual(times)
})

test('a second Apply begins only when the first has ended', async () => {
  const [path, order] = [pathWith(), []]
  let second
  const apply = (work) => new DecisionFile(path).whileApplying(() => {}, work)
  await apply(async () => {
    second = apply(async () => void order.push('second'))
    await new Promise((done) => setTimeout(done, 250))
    order.push('first')
  })
  await second
  expect(order).toEqual(['first', 'second'])
})
