// A list kept as YAML: three holds, an addition, and a conflict that lands mended.
import { logOf, post, showWrites } from './show.js'

const POLICY = `list: tools.yml
data: { entries: 'tools[]', name: name, url: link, description: about, section: tags }
generated: [README.md]
merge: { repair: true }
`

const entry = (name, about, more = '') =>
  `  - name: ${name}\n    link: https://github.com/seedlings/${name.toLowerCase()}\n    about: ${about}\n    tags: [water]\n${more}`

const LIST = `# The README is made from this file.
tools:
${entry('Dewpoint', "'Foresees dew, frost and fog.' # Our first.")}${entry('Trickle', 'Times a drip line.')}`

const PROPOSALS = [
  ['Dripline', entry('Dripline', 'Waters slowly.')],
  ['Gutter', entry('Gutter', 'Rain: saves it.')],
  ['Sluice', entry('Sluice', 'Opens the gates.', '    sponsored: yes\n')],
  // It goes where Dripline does, so it conflicts once that is merged.
  ['Mister', entry('Mister', 'Keeps seedlings damp')],
]

const briefly = (log) => log.replace(/^ {2}(?:pass|off|skipped) +(?! |repair).*\n/gm, '')

export async function data(github) {
  github.push({ '.github/listkeeper.yml': POLICY, 'tools.yml': LIST })
  console.log(`== The policy says where the entries are, and which field is which.\n\n${post(POLICY)}\n`)
  const open = (name, changes) =>
    github.openPull({ title: `Add ${name}`, body: 'I use it every week.', changes })
  const [sound, broken, padded, conflicting] = PROPOSALS.map(([name, text]) =>
    open(name, { 'tools.yml': LIST + text }),
  )
  const misplaced = open('Barrel', { 'README.md': '- [Barrel](https://github.com/seedlings/barrel)\n' })

  console.log(await logOf(github, { pull: padded }))
  console.log('(From here on, the rows that pass are left out.)\n')
  for (const pull of [broken, misplaced, sound, conflicting])
    console.log(briefly(await logOf(github, { pull })))
  showWrites(github)

  const list = github.read('tools.yml').toString()
  if (!list.includes('Keeps seedlings damp.')) throw new Error('The conflict did not land.')
  console.log(
    `== Only the new entries were written. Comments and quotes are as they were.\n\n${post(list)}\n`,
  )
}
