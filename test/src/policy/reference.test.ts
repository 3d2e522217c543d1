import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { generatedFiles } from '../../../scripts/reference.js'

test('the references and the JSON Schema match their definitions (else: npm run generate)', () => {
  for (const [path, text] of Object.entries(generatedFiles())) expect(readFileSync(path, 'utf8')).toBe(text)
})
