import { mkdirSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, onTestFinished, test, vi } from 'vitest'
import { inTurn } from '../../../../src/io/disk/turns.js'
import { scratchFolder } from '../../../support/scratch-clone.js'

function temporaryFolder() {
  const { path } = scratchFolder()
  vi.stubEnv('TMPDIR', path)
  onTestFinished(() => vi.unstubAllEnvs())
  return path
}

test('one waits for the other, even if that fails', async () => {
  temporaryFolder()
  const steps = []
  const work = async () => {
    steps.push('in')
    await sleep(120)
    steps.push('out')
    throw new Error('No luck')
  }
  await Promise.allSettled([inTurn('a', work), inTurn('a', work)])
  expect(steps).toEqual(['in', 'out', 'in', 'out'])
})

test('a holder that was killed is overtaken', async () => {
  const lock = join(temporaryFolder(), 'listkeeper-turn-a.lock')
  mkdirSync(lock)
  utimesSync(lock, 0, 0)
  expect(await inTurn('a', async () => 'done')).toBe('done')
})

test('where no lock can be made, the work is still done', async () => {
  const file = join(temporaryFolder(), 'file')
  writeFileSync(file, '')
  vi.stubEnv('TMPDIR', file)
  expect(await inTurn('a', async () => 'done')).toBe('done')
})
