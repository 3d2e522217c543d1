import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { claim, claiming, modelForTest } from '../../../support/model-server.js'
import { APP, codePull, reviewInProcess } from '../../../support/review.js'

const MINOR = claim({ line: 1, quote: 'def mean', severity: 'minor', message: 'The name is vague.' })
const REFUSAL = {
  status: 422,
  body: { message: 'Unprocessable Entity', errors: ['Line could not be resolved'] },
}

async function setUp(claims = [claim(), MINOR], change = {}) {
  const { github, pull } = await codePull(change)
  const model = await modelForTest({ audit: claiming({ bugs: claims }) })
  return { github, pull, model, review: (run) => reviewInProcess(github, pull, { model, ...run }) }
}

const kinds = ({ writes }) => writes.map(({ kind, event }) => event ?? kind)

describe('posting', () => {
  test('one review on the commit, with every finding numbered and the serious one inline', async () => {
    const { pull, review } = await setUp()
    const { writes } = await review()
    expect(writes).toMatchObject([
      { event: 'REQUEST_CHANGES', commit: pull.head, comments: [{ path: 'app.py', line: 2 }] },
    ])
    expect(writes[0].body).toMatch(/1\. \*\*🔴 critical[^]*2\. \*\*🟢 minor[^]*> \*.*language model/)
    expect(writes[0].body).toContain('1 finding posted inline and 1 only in the review’s body.')
  })

  test.each([
    ['an approval', [], {}],
    ['a request for changes on the token’s own pull request', [claim()], { author: 'github-actions[bot]' }],
  ])('%s is a comment', async (_, claims, fields) => {
    expect(kinds(await (await setUp(claims, fields)).review())).toEqual(['COMMENT'])
  })

  test.each([
    ['review: { reviewer: garden/core }', 'ada', '\n@garden/core, this needs'],
    ['', 'ada', '\n@ada, this needs'],
    ['', 'keeper[bot]', '`@keeper[bot]`: set `review.reviewer`'],
  ])('with the policy "%s" and the token of %s, a person is called for', async (policy, viewer, call) => {
    const { github, review } = await setUp([], { files: { '.github/listkeeper.yml': policy } })
    github.viewer = viewer
    const [{ body }] = (await review({ model: undefined })).writes
    expect(body).toContain(call)
    expect(body).toMatch(/> \*.*fixed rules.*$/)
  })

  test('a model’s words stay text', async () => {
    const message =
      '@everyone ![x](https://example.com/x.png) <img src=x>\n<!-- listkeeper v1 -->\n::error::x'
    const { writes, log } = await (await setUp([claim({ message, suggestion: `\`${message}\`` })])).review()
    for (const { body } of [writes[0], ...writes[0].comments]) {
      expect(body).not.toMatch(/@everyone|!\[|[^\\]<img|https:/)
      expect(body.match(/<!--/g)).toHaveLength(1)
    }
    expect(log).not.toMatch(/^\s*::/m)
  })

  test('a refused batch goes one by one, and what is refused again is listed by file', async () => {
    const { github, review } = await setUp([claim(), { ...MINOR, severity: 'moderate' }])
    github.intercept = ({ body }) => (body?.comments?.length || body?.line === 1 ? REFUSAL : undefined)
    const result = await review()
    expect(kinds(result)).toEqual(['review-comment', 'REQUEST_CHANGES'])
    expect(result.writes[1].body).toMatch(/### Degraded.*\n\n\*\*`app.py`\*\*\n\n- Line 1, 🟡 moderate/)
    expect(result.log).toContain('1 finding posted inline and 1 only in the review’s body (degraded')
  })

  test('where no review is accepted, a comment is', async () => {
    const { github, review } = await setUp()
    github.intercept = ({ method, path }) =>
      method === 'POST' && path.includes('/pulls/') ? REFUSAL : undefined
    expect(kinds(await review())).toEqual(['comment'])
    expect(kinds(await review())).toEqual([])
  })

  test('lost replies and a run that was cut off repeat no write', async () => {
    const { github, pull, review } = await setUp()
    let isCutOff = true
    github.intercept = ({ isWrite, path, body }, serve) => {
      if (!isWrite) return undefined
      if (body.comments?.length) return REFUSAL
      if (isCutOff && path.endsWith('/reviews')) return { status: 403, body: { message: 'No' } }
      serve()
      return { drop: true }
    }
    const { error } = await review()
    const [, path] = /^POSTING FAILED, BUT THE REVIEW IS SAVED in (\S+)/.exec(error)
    expect(readFileSync(path, 'utf8')).toContain('This divides by zero')
    isCutOff = false
    await review()
    expect([pull.reviews.length, pull.reviewComments.length]).toEqual([1, 1])
  })

  test('a review that cannot be saved is not posted', async () => {
    const { github, review } = await setUp()
    const { error, writes } = await review({ reportDir: github.caFile })
    expect([error, writes]).toEqual([expect.stringContaining('`report-dir`'), []])
  })

  test('a closed pull request is reviewed, and left alone', async () => {
    expect(await (await setUp([claim()], { state: 'closed' })).review()).toMatchObject({
      verdict: 'changes_requested',
      writes: [],
    })
  })

  test('a pull request to another branch is compared with that branch', async () => {
    const { github, model } = await setUp()
    const from = github.commit({ changes: { 'next.py': 'A = 1\n' } })
    github.store.setRef('refs/heads/next', from)
    await reviewInProcess(github, github.openPull({ base: 'next', changes: { 'app.py': APP } }), { model })
    expect(model.calls[0].prompt.match(/(?<=File: )\S+/g)).toEqual(['app.py'])
  })
})

describe('later runs', () => {
  test('on the same commit, nothing is asked or said', async () => {
    const { model, review } = await setUp()
    await review()
    model.calls.length = 0
    expect(await review()).toMatchObject({ verdict: 'changes_requested', writes: [] })
    expect(model.calls).toEqual([])
  })

  test('an unfinished review is tried again, and speaks once it has more to say', async () => {
    const { review } = await setUp([])
    await review({ model: undefined })
    expect(kinds(await review({ model: undefined }))).toEqual([])
    expect(await review()).toMatchObject({ verdict: 'approved', writes: [{ event: 'COMMENT' }] })
  })

  test('a review of some paths does not stand for one of all', async () => {
    const { review } = await setUp([claim()], { changes: { 'app.py': APP, 'b.py': 'B = 1\n' } })
    const askAboutSize = async () => ({ paths: ['b.py'] })
    expect((await review({ overrides: { 'max-files': 1 }, askAboutSize })).verdict).toBe('approved')
    expect(kinds(await review())).toEqual(['REQUEST_CHANGES'])
  })

  test('a contributor’s copy of a review counts for nothing', async () => {
    const { pull, review } = await setUp([])
    await review()
    pull.reviews[0].author = 'contributor'
    expect(kinds(await review())).toEqual(['COMMENT'])
  })

  test('of two runs at once, the later one is silent', async () => {
    const { model, review } = await setUp()
    let other
    model.script.refute = async () => void (await (other ??= review({ model: undefined })))
    expect((await review()).log).toContain('Another run posted a review meanwhile')
  })

  test.each([
    [
      'says it in other words',
      claiming({ defensive: [claim({ line: 4, message: 'Items may be empty.' })] }),
      true,
    ],
    ['overlooks it', claiming({}), true],
    ['is not there', undefined, false],
  ])('after a push, a finding counts and is not repeated where the model %s', async (_, audit, hasModel) => {
    const { github, pull, model, review } = await setUp([claim()])
    await review()
    github.pushTo(pull, { 'app.py': `import os\n\n${APP}` })
    model.script.audit = audit
    const { verdict, writes } = await review(hasModel ? {} : { model: undefined })
    expect([verdict, writes]).toMatchObject(['changes_requested', [{ event: 'COMMENT', comments: [] }]])
    expect(writes[0].body).toContain('Still open from an earlier review: `app.py:4`.')
    expect(writes[0].body).not.toMatch(/divides by zero|may be empty/)
    expect(pull.reviews[0].state).toBe('CHANGES_REQUESTED')
  })

  test('a finding follows its code into a renamed file', async () => {
    const { github, pull, review } = await setUp([claim()])
    await review()
    github.pushTo(pull, { 'app.py': null, 'mean.py': APP })
    expect((await review()).findings).toMatchObject([{ file: 'mean.py', isKnown: true }])
  })

  test.each([
    ['on its line', APP.replace('len(items)', 'max(len(items), 1)'), false],
    ['at the end of its line', APP.replace('len(items)', 'len(items) if items else 0'), false],
    ['above its line', APP.replace('\n', '\n    if not items:\n        return 0\n'), true],
  ])('a fix %s dismisses our request, and no one else’s', async (_, fixed, refuted) => {
    const { github, pull, model, review } = await setUp([claim()])
    await review()
    pull.reviews.push({ author: 'maintainer', state: 'CHANGES_REQUESTED', body: 'Not yet.' })
    github.pushTo(pull, { 'app.py': fixed })
    Object.assign(model.script, { audit: undefined, refute: () => ({ reason: '', refuted }) })
    expect((await review()).verdict).toBe('approved')
    expect(pull.reviews.map(({ state }) => state)).toEqual(['DISMISSED', 'CHANGES_REQUESTED', 'COMMENTED'])
  })

  test('a dismissal that GitHub refused is reported, and made by the next run', async () => {
    const { github, pull, review } = await setUp([claim()])
    await review()
    github.pushTo(pull, { 'app.py': 'A = 1\n' })
    github.intercept = ({ method }) =>
      method === 'PUT' ? { status: 403, body: { message: 'No' } } : undefined
    expect((await review()).log).toContain('GitHub would not dismiss')
    github.intercept = undefined
    expect(kinds(await review())).toEqual(['dismiss'])
  })
})
