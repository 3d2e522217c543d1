import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { claim, claiming, modelForTest } from '../../support/model-server.js'
import { runCliOnTerminal } from '../../support/pty.js'
import { APP, codePull } from '../../support/review.js'
import { runCli } from '../../support/run-bundle.js'

const LARGE = {
  files: { '.github/listkeeper.yml': 'review: { max-files: 1 }' },
  changes: { 'app.py': APP, 'lib/b.py': 'B = 1\n' },
}
const FOREIGN = 'https://github.com/someone/else/pull/1'

const lastLine = (text) => text.trimEnd().split('\n').at(-1)

async function setUp(change) {
  const { github, pull } = await codePull(change)
  const model = await modelForTest({ audit: claiming({ bugs: [claim()] }) })
  // The local proxy plays the host.
  github.sites.set('model.example.com', model.handle)
  const command = [
    'review',
    '--report-dir',
    'out',
    '--model',
    'small',
    '--model-url',
    'https://model.example.com/v1',
  ]
  return { github, pull, model, command }
}

describe('unattended', () => {
  test('shows and saves the review, and posts only with --post', async () => {
    const { github, pull, model, command } = await setUp()
    const preview = await runCli(github, [...command, '1'], { env: { LISTKEEPER_MODEL_KEY: 'secret' } })
    expect([preview.code, lastLine(preview.stdout), github.writes]).toEqual([
      0,
      'verdict=changes_requested',
      [],
    ])
    expect(preview.stdout).toContain('This divides by zero')
    expect(existsSync(join(github.directory, `out/review-1-${pull.head.slice(0, 7)}.md`))).toBe(true)
    expect(model.calls[0].headers.authorization).toBe('Bearer secret')

    const { stdout, stderr } = await runCli(github, [...command, '1', '--post', '--json'])
    expect(JSON.parse(stdout).pulls[0].review).toMatchObject({
      verdict: 'changes_requested',
      usage: { calls: 7 },
    })
    expect([lastLine(stderr), pull.reviews.length]).toEqual(['verdict=changes_requested', 1])
  })

  test('finds a pull request by its branches, and does not choose between two', async () => {
    const { github, command } = await setUp({ headRef: 'fix' })
    github.openPull({ headRef: 'fix', author: 'ada', changes: { 'b.py': 'B = 1\n' } })
    const from = (head) => runCli(github, [...command, '--head', head, '--base', 'main'])
    expect((await from('fix')).stderr).toContain('Pull requests 1 and 2 each go')
    expect((await from('gone')).stderr).toContain('No open pull request')
    expect((await from('ada:fix')).stdout).toMatch(/^Pull request 2:[^]*verdict=approved\n$/)
  })

  test.each([
    [[], 'Name the pull request'],
    [['all'], 'one pull request'],
    [['--head', 'fix'], 'Give both'],
    [['1', '--base', 'main'], 'once'],
    [[FOREIGN], 'add --repo someone/else'],
  ])('%j fails before any request', async (args, remedy) => {
    const { github, command } = await setUp()
    const { code, stderr } = await runCli(github, [...command, ...args], { env: { PR_NUMBER: '1' } })
    expect([code, stderr, github.requests]).toEqual([2, expect.stringContaining(remedy), []])
  })

  test.each([
    [[], 'needs_human'],
    [['--allow-large'], 'changes_requested'],
    [['--path', 'lib'], 'approved'],
  ])('a large change with %j gives %s', async (flags, verdict) => {
    const { github, command } = await setUp(LARGE)
    const { code, stdout } = await runCli(github, [...command, '1', ...flags])
    expect([code, lastLine(stdout)]).toEqual([0, `verdict=${verdict}`])
  })
})

describe('on a terminal', () => {
  test('asks which pull request, where to focus, and whether to post what it has shown', async () => {
    const { github, pull, model, command } = await setUp(LARGE)
    const { code, screen } = await runCliOnTerminal(github, command, [
      ['Which pull request?', '#1\r'],
      ['[y/N/paths]', 'docs\r'],
      ['No changed file matches', 'app.py\r'],
      ['Post this review?', 'y\r'],
    ])
    expect([code, lastLine(screen), pull.reviews.length]).toEqual([0, 'verdict=changes_requested', 1])
    expect(screen).toMatch(/This divides by zero[^]*saved in[^]*Post this review/)
    expect(model.calls[0].prompt).not.toContain('lib/b.py')
  })

  test('Enter spends nothing and posts nothing', async () => {
    const { github, model, command } = await setUp(LARGE)
    const { screen } = await runCliOnTerminal(
      github,
      [...command, '1'],
      [
        ['[y/N/paths]', '\r'],
        ['Post this review?', '\r'],
      ],
    )
    expect([lastLine(screen), model.calls, github.writes]).toEqual(['verdict=needs_human', [], []])
  })

  test('--post skips that question alone', async () => {
    const { github, pull, command } = await setUp(LARGE)
    const { screen } = await runCliOnTerminal(github, [...command, '1', '--post'], [['[y/N/paths]', 'y\r']])
    expect(screen).not.toContain('Post this review?')
    expect(pull.reviews).toMatchObject([{ state: 'CHANGES_REQUESTED' }])
  })

  test('a URL of another repository is read only after a yes', async () => {
    const { github, command } = await setUp()
    github.projects.set('someone/else', null)
    const answer = (keys) => runCliOnTerminal(github, [...command, FOREIGN], [['Review it?', keys]])
    expect([(await answer('n\r')).code, github.requests]).toEqual([2, []])
    await answer('y\r')
    expect(github.requests[0].body.variables).toMatchObject({ owner: 'someone', repo: 'else' })
  })
})
