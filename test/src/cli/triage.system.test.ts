import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { githubForTest } from '../../support/github-for-tests.js'
import { queueWithQuestions } from '../../support/questions.js'
import { runCli } from '../../support/run-bundle.js'

describe('unattended', () => {
  test('it prints the short list, asks nothing, and writes only documents', async () => {
    const { github } = await queueWithQuestions()
    const { code, stdout, stderr } = await runCli(github, ['triage'], { input: 'merge\n' })
    const directory = join(github.directory, '.local/state/listkeeper', github.name)
    expect([code, stderr, github.writes]).toEqual([0, '', []])
    expect(stdout.trim().split('\n')).toEqual([
      'Triaged 3 pull requests: 2 to judge and 1 with the author. This was a dry run, so nothing was written to GitHub.',
      expect.stringMatching(/judge +#1 .*Recommended answer: later/),
      expect.stringMatching(/judge +#2 /),
      `Documents: ${directory}`,
    ])
    expect(existsSync(join(directory, 'no-action/3.md'))).toBe(true)
  })

  test('--post acts on the one that is named, and --json tells what it did', async () => {
    const { github, labels } = await queueWithQuestions()
    const { stdout } = await runCli(github, ['triage', '#3', '--post', '--json'])
    expect(labels()).toEqual(['', '', 'needs-info'])
    expect(JSON.parse(stdout).pulls).toMatchObject([
      { verdict: 'rework', actions: ['requested changes', 'labelled needs-info'] },
    ])
  })

  test('a pull request that does not exist is an error', async () => {
    const { code, stderr } = await runCli(await githubForTest(), ['triage', '9'])
    expect([code, stderr]).toEqual([2, expect.stringMatching(/^listkeeper: Could not read pull request 9 /)])
  })
})
