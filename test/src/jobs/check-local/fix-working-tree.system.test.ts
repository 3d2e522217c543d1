import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { githubForTest } from '../../../support/github-for-tests.js'
import { runCli } from '../../../support/run-bundle.js'
import { entryLine, insertAfter, sampleList } from '../../../support/sample-list.js'
import { scratchClone } from '../../../support/scratch-clone.js'

const GUTTER = entryLine('Gutter')
const adding = (line) => insertAfter(sampleList, '[Dewpoint]', line)
const crlf = (text) => text.replaceAll('\n', '\r\n')

async function fixed(text, ...cloneOptions) {
  const github = await githubForTest()
  const clone = scratchClone(github.gitDir, ...cloneOptions)
  clone.write({ 'README.md': text })
  const { code, stdout } = await runCli(github, ['check', '--local', '--offline', '--fix'], {
    cwd: clone.path,
  })
  return {
    code,
    stdout,
    text: readFileSync(join(clone.path, 'README.md'), 'utf8'),
    status: clone.git('status', '--short'),
  }
}

test('mends the working tree, stages nothing, and judges the result', async () => {
  expect(await fixed(adding(`\n${GUTTER.slice(0, -1)}`))).toEqual({
    code: 0,
    stdout: expect.stringContaining('mended the form of the line and stray white space'),
    text: adding(GUTTER),
    status: 'M README.md',
  })
})

test('keeps the line endings that git checks out', async () => {
  const { text } = await fixed(crlf(adding(GUTTER.slice(0, -1))), '--config', 'core.autocrlf=true')
  expect(text).toBe(crlf(adding(GUTTER)))
})

test('leaves a change with prose in it as it is', async () => {
  const text = adding(GUTTER.slice(0, -1)).replace('Tools for', 'Toys for')
  expect(await fixed(text)).toMatchObject({
    code: 1,
    text,
    stdout: expect.stringContaining('Nothing was changed'),
  })
})
