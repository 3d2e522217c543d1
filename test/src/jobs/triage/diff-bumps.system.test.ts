import { expect, test } from 'vitest'
import { githubForTest } from '../../../support/github-for-tests.js'
import { sampleList } from '../../../support/sample-list.js'
import { submit, triage } from '../../../support/triage.js'

const digest = (version) => version[0].repeat(40)
const FILES = {
  'package.json': (version) => `{\n  "version": "1.0.0",\n  "ws": "^${version}"\n}\n`,
  'package-lock.json': (version) => `"node_modules/ws": {\n  "version": "${version}",\n`,
  'requirements.txt': (version) => `flask==3.0.0\nws==${version}\n`,
  'Cargo.lock': (version) => `name = "ws"\nversion = "${version}"\n`,
  'pom.xml': (version) => `<artifactId>ws</artifactId>\n<version>${version}</version>\n`,
  'ci.yml': (version) => `- uses: ws@${digest(version)} # v${version}\n`,
}

async function verdictOn(path, before, after) {
  const github = await githubForTest({ files: { 'README.md': sampleList, [path]: before } })
  submit(github, {
    author: 'dependabot[bot]',
    title: 'Bump ws from 4.2.1 to 4.2.2',
    changes: { [path]: after },
  })
  return (await triage(github, { post: false })).pulls[0]
}

test.each(Object.entries(FILES))(
  'in %s, the diff counts where it is graver than the title',
  async (path, at) => {
    expect(await verdictOn(path, at('4.2.1'), at('4.2.2'))).toMatchObject({ verdict: 'merge' })
    expect(await verdictOn(path, at('3.6.0'), at('4.2.2'))).toMatchObject({
      verdict: 'human',
      forMaintainer: { why: expect.stringMatching(/3\.6\.0 to v?4\.2\.2, which is a major update/) },
    })
  },
)

test.each([
  ['package.json', 'human'],
  ['package-lock.json', 'merge'],
])('a major update of another package in %s is %s', async (path, verdict) => {
  expect(await verdictOn(path, '"ws-tools": "1.0.0"\n', '"ws-tools": "2.0.0"\n')).toMatchObject({ verdict })
})
