// A backlog as varied as a real one, and the same on every run.
import { daysAgo } from '../../../test/support/model/time.js'
import { serves } from '../../../test/support/web/sites.js'
import { listedIn, listText, POLICY, SECTIONS } from './list.js'

const ENDINGS = ['wise', 'kit', 'mate', 'log', 'pilot', 'scope', 'smith']
const MANNERS = [
  ', from the command line',
  ' on a Raspberry Pi',
  ', with no account',
  ' for allotments',
  ', even offline',
  ' in the browser',
  ' for Home Assistant',
]
const PEOPLE =
  'amara bjorn chidi dalia emeka farah goran hana ines jun kofi lena mateo noor oskar priya quinn rosa sami tove uma viktor wen'.split(
    ' ',
  )
const PITCHES = [
  'I wrote this for my own allotment, and about forty people in our society now use it.',
  'I have used it for two seasons and it has never let me down.',
  'We built it at a community garden. It has tests, a manual and a small but friendly forum.',
  'A neighbour showed it to me. It is small, well documented and does one thing.',
  'Nothing on the list does this without a cloud account, so I thought that it might fit.',
]

const pick = (items, at) => items[at % items.length]

function projectAt(at) {
  const section = pick(Object.keys(SECTIONS), at)
  const round = Math.floor(at / 6)
  const name = `${pick(SECTIONS[section].stems, round)}${pick(ENDINGS, round + (at % 6))}${round < 35 ? '' : Math.floor(round / 35) + 1}`
  const author = `${pick(PEOPLE, at)}-${pick(['grows', 'dev', 'digs', 'codes', 'sows', 'lab', 'farm'], at)}`
  const repository = `${at % 3 === 1 ? `${name.toLowerCase()}-org` : author}/${name.toLowerCase()}`
  const description = `${pick(SECTIONS[section].deeds, round)}${pick(MANNERS, at)}.`
  return { section, name, author, repository, url: `https://github.com/${repository}`, description }
}

const adding = (entry) => ({
  'README.md': listText((entries, section) => (section === entry.section ? [...entries, entry] : entries)),
})

/** What is special about a pull request, by its place among each twenty-five. The rest keep every rule. */
const TWISTS = {
  2: ({ name }) => ({ entry: { url: `https://${name.toLowerCase()}.example.com/` } }),
  4: ({ description }) => ({ entry: { description: description.slice(0, -1) } }),
  5: () => ({ facts: { archived: true, pushedAt: daysAgo(900) } }),
  7: (_, at) => ({ entry: projectAt(at - 1) }),
  9: () => ({ pull: { checks: [{ name: 'lint', conclusion: 'failure' }] } }),
  11: ({ section }, at) => ({ entry: { url: pick(listedIn(section), at).url } }),
  13: () => ({ pull: { title: 'Update README.md' } }),
  14: () => ({ entry: { description: '' } }),
  16: (_, at) => ({ entry: { section: projectAt(at + 1).section } }),
  18: ({ section }, at) => {
    const { name } = pick(listedIn(section), at)
    const reworded = (entry) =>
      entry.name === name ? { ...entry, description: projectAt(at).description } : entry
    const changes = { 'README.md': listText((entries) => entries.map(reworded)) }
    return { pull: { title: `Describe ${name} better`, changes } }
  },
  19: (_, at) => ({ pull: at % 2 === 0 ? { body: '' } : { checks: [{ name: 'lint', conclusion: null }] } }),
  20: () => ({ facts: { pushedAt: daysAgo(800) } }),
  22: (project, at) =>
    at % 2 === 0
      ? { pull: { changes: { ...adding(project), 'logo.svg': '<svg/>\n' } } }
      : { pull: { checks: [{ name: 'lint', awaitingApproval: true }] } },
}

export function flood(github, size) {
  github.viewer = 'maintainer'
  github.push({ 'README.md': listText(), '.github/listkeeper.yml': POLICY })
  for (let at = 0; at < size; at++) {
    const project = projectAt(at)
    const twist = TWISTS[at % 25]?.(project, at) ?? {}
    const entry = { ...project, ...twist.entry }
    github.projects.set(project.repository, {
      description: project.description,
      stars: 3 + (((at * 7919 + 420) % 2400) >> (at % 4)),
      license: pick(['MIT', 'Apache-2.0', 'GPL-3.0'], at),
      createdAt: daysAgo(920 + ((at * 131) % 2000)),
      pushedAt: daysAgo(1 + ((at * 17) % 90)),
      ...twist.facts,
    })
    const { host } = new URL(entry.url)
    const page = `<!doctype html><title>${entry.name}</title><meta name="description" content="${entry.description}"><h1>${entry.name}</h1>`
    if (host !== 'github.com') github.sites.set(host, serves(page))
    github.openPull({
      title: `Add ${entry.name}`,
      author: project.author,
      body: pick(PITCHES, at),
      createdAt: daysAgo(1 + (28 * (size - at)) / size),
      changes: adding(entry),
      ...twist.pull,
    })
  }
}
