import { expect, test } from 'vitest'
import { Unavailable } from '../../rules/model/facts.js'
import { HOSTED, LINE, REPOSITORY, ruleUnderTest, SITE } from '../support/judge.js'
import { entryLine, insertAfter, sampleList } from '../support/sample-list.js'

const { answer } = ruleUnderTest('removal')
const NAME = 'seedlings/dripline'
const PAGE = entryLine('Dripline', { url: SITE })
const PAGES = 'https://seedlings.github.io/dripline/'
const HOME = 'https://git.example.org/drip'
const project = (facts) => ({ repositories: { [NAME]: facts } })
const site = (visit) => ({ sites: { [SITE]: { redirects: [], ...visit } } })
const NO_PAGE = { sites: { [REPOSITORY]: { outcome: 'dead', cause: 'gone', redirects: [] } } }
const GONE = site({ outcome: 'dead', cause: 'gone', code: '404', reason: 'answers 404' })

test.each([
  [
    'an archived repository',
    LINE,
    project({ isArchived: true, archivedAt: new Date('2026-03-03') }),
    ['pass', `${NAME} was archived on 3 March 2026`],
  ],
  [
    'a page of the forge’s own',
    LINE,
    project(null),
    ['human', `“${REPOSITORY}” answers, and is not proven gone`],
  ],
  [
    'an archived mirror',
    `- [Dripline](https://gitlab.com/${NAME}) - Waters. [GitHub](${REPOSITORY})`,
    project({ isArchived: true }),
    ['human', `its repository gitlab.com/${NAME} is not looked up, and may live`],
  ],
  [
    'an archived one beside another project',
    `- [Dripline](${REPOSITORY}) / [Mister](${SITE}) - Two waterers.`,
    project({ isArchived: true }),
    ['human', 'the line lists “Mister” too'],
  ],
  [
    'a deleted one',
    LINE,
    { ...project(null), ...NO_PAGE },
    ['pass', `there is no public repository ${NAME} any more`],
  ],
  [
    'a deleted one whose site lives',
    HOSTED,
    { ...project(null), ...NO_PAGE },
    ['human', `“${SITE}” answers, and is not proven gone`],
  ],
  [
    'a deleted one whose site is gone',
    HOSTED,
    { ...project(null), sites: { ...NO_PAGE.sites, ...GONE.sites } },
    ['pass', `there is no public repository ${NAME} any more`],
  ],
  ...[
    { homepage: HOME },
    { description: `Moved to ${HOME}.` },
    { readme: `# Drip\n\nDevelopment continues at\n<${HOME}>` },
  ].map((facts) => [
    `an archived one with a new home in its ${Object.keys(facts)}`,
    LINE,
    project({ isArchived: true, ...facts }),
    ['human', `${NAME} names “${HOME}” as its new home`],
  ]),
  [
    'an archived one that only names its site',
    LINE,
    project({ isArchived: true, homepage: SITE, readme: `See ${SITE}` }),
    ['pass', `${NAME} is archived`],
  ],
  [
    'an archived one behind which a bar sets another',
    `- [Dripline](${REPOSITORY}) | [Mister](${SITE}) - Two waterers.`,
    project({ isArchived: true }),
    ['human', 'the line lists “Mister” too'],
  ],
  ['a page that is gone', PAGE, GONE, ['pass', `“${SITE}” answers 404`]],
  ['a living repository', LINE, {}, ['human', `${NAME} is neither archived nor deleted`]],
  [
    'a renamed one',
    LINE,
    project({ name: 'shoots/drip' }),
    ['human', 'shoots/drip is neither archived nor deleted'],
  ],
  ['one that cannot be read', LINE, project(new Unavailable('no answer')), ['unknown', 'no answer']],
  ['a dead site whose repository lives', HOSTED, GONE, ['human', `${NAME} is neither archived nor deleted`]],
  ['a page that answers', PAGE, {}, ['human', `“${SITE}” answers, and is not proven gone`]],
  [
    'a dead page beside a living one',
    `${PAGE} [Docs](${SITE}docs)`,
    GONE,
    ['human', `“${SITE}docs” answers, and is not proven gone`],
  ],
  [
    'a dead page whose description links to a living one',
    entryLine('Dripline', { url: SITE, description: `Now at [its new home](${SITE}new) for good.` }),
    GONE,
    ['human', `“${SITE}new” answers, and is not proven gone`],
  ],
  [
    'a dead page beside a link in HTML',
    `${PAGE} <a href="${SITE}new">New</a>`,
    GONE,
    ['human', 'it has a link in HTML, which was not asked'],
  ],
  [
    'a dead page that a living repository publishes',
    entryLine('Dripline', { url: PAGES }),
    { sites: { [PAGES]: GONE.sites[SITE] } },
    ['human', `${NAME}, which publishes its site, is neither archived nor deleted`],
  ],
  [
    'a dead page that a deleted repository published',
    entryLine('Dripline', { url: PAGES }),
    { sites: { [PAGES]: GONE.sites[SITE] }, ...project(null) },
    ['pass', `“${PAGES}” answers 404`],
  ],
  [
    'a host that is not found',
    PAGE,
    site({ outcome: 'dead', cause: 'no-host', reason: 'has no address' }),
    ['human', `“${SITE}” has no address, and is not proven gone`],
  ],
  [
    'a site that is down',
    PAGE,
    site({ outcome: 'unclear', reason: 'answers 503' }),
    ['unknown', `“${SITE}” answers 503`],
  ],
  [
    'an entry with a child',
    `${LINE}\n  - Notes`,
    project({ isArchived: true }),
    ['human', 'other lines are nested under it'],
  ],
])('%s', async (_what, line, world, expected) => {
  const list = insertAfter(sampleList, '[Dewpoint]', line)
  expect(await answer({ list, head: list.replace(/- \[Dripline.*\n/, ''), ...world })).toEqual(expected)
})
