import { expect, test } from 'vitest'
import { pushBuildsAmong } from '../../../src/repository/push-builds.js'
import { parseWorkflow } from '../../../src/repository/workflow-file.js'

function buildsOf(on, step = 'run: npm run deploy', job = '') {
  const text = `on: ${on}\njobs: { one: { ${job} steps: [{ uses: actions/checkout@v5 }, { ${step} }] } }`
  return pushBuildsAmong([parseWorkflow('.github/workflows/site.yml', text)], ['README.md'])
}

test.each([
  ['push', true],
  ['{ push: { branches: [master] } }', true],
  ["{ push: { paths: ['**.md'] } }", true],
  ["{ push: { paths: ['**', '!README.md'] } }", false],
  ["{ push: { paths-ignore: ['*.md'] } }", false],
  ['{ push: { branches: [release] } }', false],
  ['{ push: { branches-ignore: [main, master] } }', false],
  ["{ push: { tags: ['v*'] } }", false],
  ['[schedule, pull_request]', false],
])('a push of the list starts `on: %s`: %s', (on, starts) => {
  expect(buildsOf(on)).toHaveLength(Number(starts))
})

test.each([
  ['push', 'run: npx awesome-lint', 0],
  ['push', 'run: python page.py', 1],
  ['[push, pull_request]', 'run: python page.py', 0],
  ['[push, pull_request]', 'uses: peaceiris/actions-gh-pages@v4', 1],
])('on %s, `%s` counts as %i builds', (on, step, builds) => {
  expect(buildsOf(on, step)).toHaveLength(builds)
})

test.each([
  ['[push, workflow_dispatch]', '', true],
  ['push', '', false],
  ['{ push: null, workflow_dispatch: { inputs: { tag: { required: true } } } }', '', false],
  ['{ push: null, workflow_dispatch: { inputs: { tag: { required: true, default: v1 } } } }', '', true],
  ['[push, workflow_dispatch]', `if: "github.event_name == 'push'",`, false],
])('`on: %s` %s takes a dispatch: %s', (on, job, takesDispatch) => {
  expect(buildsOf(on, undefined, job)).toEqual([{ file: 'site.yml', takesDispatch }])
})
