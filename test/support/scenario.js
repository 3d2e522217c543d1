// A local GitHub with one compliant pull request: where most tests of the bundle start.
import { githubForTest } from './github-for-tests.js'
import { entryLine, insertAfter, sampleList } from './sample-list.js'

export const ENTRY = entryLine('Dripline')

export const listWith = (line, anchor = '[Dewpoint]', list = sampleList) => ({
  'README.md': insertAfter(list, anchor, line),
})

/** Opens a pull request that adds `line` to the list as it is now. */
export const propose = (github, line, anchor, fields) =>
  github.openPull({ body: 'I use it.', changes: listWith(line, anchor, github.read('README.md')), ...fields })

export async function scenario({ policy, files, ...fields } = {}) {
  const policyFile = policy === undefined ? {} : { '.github/listkeeper.yml': policy }
  const github = await githubForTest({ files: { 'README.md': sampleList, ...policyFile, ...files } })
  return { github, pull: propose(github, ENTRY, '[Dewpoint]', fields) }
}

export const kindsOf = (github) => github.writes.map((write) => write.kind)

export const isMerge = (request) => request.method === 'PUT' && request.path.endsWith('/merge')

/** Lets `interfere` at the first request that `pick` accepts, and at no other. */
export function interceptOnce(github, pick, interfere) {
  github.intercept = (request, serve) => {
    if (!pick(request)) return undefined
    github.intercept = undefined
    return interfere(serve)
  }
}
