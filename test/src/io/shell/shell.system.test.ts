import { expect, test } from 'vitest'
import { Shell } from '../../../../src/io/shell/shell.js'

test('of a long output, no half of a line is kept', async () => {
  const options = { directory: '.', env: { PATH: process.env.PATH }, seconds: 60 }
  const { output } = await new Shell().run('yes whole-line | head -n 20000; echo end', options)
  expect(new Set(output.trim().split('\n'))).toEqual(new Set(['…', 'whole-line', 'end']))
})
