import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { githubForTest } from '../../support/github-for-tests.js'
import { runCliOnTerminal } from '../../support/pty.js'
import { runCli } from '../../support/run-bundle.js'
import { submit, withoutPeriod, withoutRepository } from '../../support/triage.js'

const PROMPT = '[l]ater?'

/** Two open questions, and a fault for its author. */
async function queue() {
  const github = await githubForTest()
  for (const name of ['Shop', 'Stall'])
    submit(github, { title: `Add ${name}`, changes: withoutRepository(name) })
  submit(github, { title: 'Add Rake', changes: withoutPeriod('Rake') })
  return { github, labels: () => github.pulls.map((pull) => pull.labels.join()) }
}

describe('unattended', () => {
  test('it prints the short list, asks nothing, and writes only documents', async () => {
    const { github } = await queue()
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
    const { github, labels } = await queue()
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

describe('on a terminal', () => {
  test('nonsense is asked again, and the answers reach the posts', async () => {
    const { github, labels } = await queue()
    const { code, screen } = await runCliOnTerminal(
      github,
      ['triage', '--post'],
      [
        [PROMPT, 'm\r'],
        [PROMPT, 'what\r'],
        [PROMPT, 'r\r'],
        ['What should the author change?', 'Link the source, please.\r'],
      ],
    )
    expect([code, labels()]).toEqual([0, ['recommend-merge', 'needs-info', 'needs-info']])
    expect(github.pulls[1].reviews).toMatchObject([
      { body: expect.stringContaining('Link the source, please.') },
    ])
    expect(screen).toMatch(
      /#1 Add Shop[^]*Recommended answer: later[^]*#2 Add Stall[^]*1 to merge and 2 with the author/,
    )
    expect((await runCliOnTerminal(github, ['triage', '--post'], [])).screen).not.toContain(PROMPT)
  })

  test('Enter takes the recommendation', async () => {
    const github = await githubForTest()
    const pull = submit(github, {
      author: 'dependabot[bot]',
      title: 'Bump ws from 7 to 8',
      changes: { lock: '8\n' },
    })
    await runCliOnTerminal(github, ['triage', '--post'], [[PROMPT, '\r']])
    expect(pull.labels).toEqual(['recommend-merge'])
  })

  test('Ctrl-D leaves the remaining questions in the report', async () => {
    const { github, labels } = await queue()
    const { code, screen } = await runCliOnTerminal(github, ['triage', '--post'], [[PROMPT, '\x04']])
    expect([code, labels()]).toEqual([0, ['recommend-triage', 'recommend-triage', 'needs-info']])
    expect(screen).toMatch(/judge +#1[^]*judge +#2/)
  })

  test('Ctrl-C loses neither the author’s items nor an answer that was given', async () => {
    const { github, labels } = await queue()
    const { code } = await runCliOnTerminal(
      github,
      ['triage', '--post'],
      [
        [PROMPT, 'c\r'],
        ['Why?', '\r'],
        [PROMPT, '\x03'],
      ],
    )
    expect([code, labels()]).toEqual([130, ['recommend-close', '', 'needs-info']])
  })
})
