import * as z from 'zod'
import { aboutAnotherProject } from './duplicate/about-another.js'
import { possibleFormerNames } from './duplicate/former-names.js'
import { Fingerprint, Identities, type Overlap } from './duplicate/overlap.js'
import { contenders, readRivals, type Rivals } from './duplicate/rivals.js'
import { fail, pass, unknown, type Answer } from './model/answer.js'
import { repositoriesOf, summaryOfEntry, type Entry, type EntrySummary } from './model/entry.js'
import { defineMessages } from './model/evidence.js'
import { answersOf, Unavailable, type Facts } from './model/facts.js'
import { keyOf } from './model/forges.js'
import { repositoryPageOf } from './model/identity.js'
import { count, quote } from './model/phrases.js'
import { defineRule, type Context } from './model/rule.js'
import type { PlacedEntry } from './model/change.js'
import type { List } from './model/list.js'
import type { Submission } from './model/submission.js'
import type { Hold } from './model/verdict.js'

const options = z.strictObject({
  names: z.boolean().default(true).describe('Two entries may not share a name. Turn off where projects do.'),
  'description-links': z.boolean().default(true).describe('Links inside descriptions are compared too.'),
  'closed-days': z
    .int()
    .min(0)
    .default(90)
    .describe('How long a pull request counts after someone other than its author closed it.'),
  twins: z
    .enum(['hold-both', 'oldest-wins'])
    .default('hold-both')
    .describe('What happens when two open pull requests add one project.'),
  'read-diffs': z
    .enum(['unclear', 'all'])
    .default('unclear')
    .describe('`unclear` skips a one-line pull request that says it is about another project.'),
})
type Options = z.output<typeof options>

const LISTED: Record<Overlap['kind'], Hold> = {
  project: 'close',
  ours: 'rework',
  theirs: 'human',
  repository: 'human',
  name: 'human',
}

function againstList(ours: Fingerprint, { entries, mentions }: Omit<List, 'headings'>): Answer[] {
  const listed = (overlap: Overlap, where: string) =>
    fail(LISTED[overlap.kind], `${overlap.what} is in the list already, ${where}`)
  return [
    pass(`not among ${count(entries.length, 'entry', 'entries')}`),
    ...entries.flatMap((other) => {
      const overlap = ours.withEntry(other)
      return overlap ? listed(overlap, `in ${quote(other.name)} on line ${other.line}`) : []
    }),
    ...mentions.flatMap(({ url, line, isOwn }) =>
      ours.withLink(url, () => isOwn).map((overlap) => listed(overlap, `on line ${line}`)),
    ),
  ]
}

type Twin = { pull: number; what: string }

const say = defineMessages({
  openTwin: ({ pull, what }: Twin) => `pull request ${pull}, which is open, adds ${what} too`,
  turnedDown: ({ pull, what }: Twin) =>
    `pull request ${pull}, which was closed without a merge, adds ${what} too`,
})

function againstRivals(ours: Fingerprint, rivals: Rivals): Answer[] {
  return [
    pass(`other pull requests: ${rivals.read} read, ${rivals.skipped} skipped`),
    ...rivals.entries.flatMap(({ pull, entry }) => {
      const overlap = ours.withEntry(entry)
      const twin = pull.closed ? say.turnedDown : say.openTwin
      return overlap ? fail('human', twin({ pull: pull.number, what: overlap.what })) : []
    }),
    ...rivals.unreadable
      .slice(0, 3)
      .map(({ pull, error }) =>
        unknown(`pull request ${pull.number} could not be read: ${error.message}`, error),
      ),
  ]
}

const repositoriesAmong = (entries: readonly EntrySummary[], identities: Identities) =>
  new Set(entries.flatMap((entry) => entry.urls).flatMap((url) => identities.of(url).repository ?? []))

/** A listed repository that is closed to us has no new name to give. */
function unlessLasting(error: unknown): undefined {
  if (!(error instanceof Unavailable && error.lasting)) throw error
}

/** Teaches `identities` the renames that could make the entry one of `others`, and says if there were any. */
async function learnRenames(entry: Entry, others: Iterable<string>, identities: Identities, facts: Facts) {
  const written = repositoriesOf(entry, facts.forges).map(keyOf)
  const candidates = [...others]
  const isRenamed = async (key: string) => {
    const id = repositoryPageOf(`https://${key}`)?.id
    const project = id && (await facts.repository(id).catch(unlessLasting))
    return identities.rename(key, project?.id)
  }
  const lookUp = async (keys: string[]) => (await Promise.all(keys.map(isRenamed))).includes(true)
  if (!(await lookUp([...written, ...possibleFormerNames(written, candidates)]))) return false
  // An entry that is itself under an old name has other namesakes under its new one.
  const current = [...repositoriesAmong([summaryOfEntry(entry)], identities)]
  if (current.some((name) => !written.includes(name))) await lookUp(possibleFormerNames(current, candidates))
  return true
}

/** The list without the lines that the pull request takes out, and with the others that it puts in. */
function listAround(own: PlacedEntry, { list, changes }: Submission): Omit<List, 'headings'> {
  const entries = [...list.entries]
  for (const { file, entry } of new Set(changes.flatMap(({ before }) => before ?? []))) {
    const at = entries.findIndex(
      (other) => other.file === file && other.name === entry.name && other.read()?.source === entry.source,
    )
    if (at >= 0) entries.splice(at, 1)
  }
  const others = changes.filter(
    (change) => change.before !== own && change.after !== own && !change.isTranslationAlone,
  )
  for (const { file, entry, placement } of new Set(others.flatMap(({ after }) => after ?? [])))
    entries.push({ ...summaryOfEntry(entry), file, line: placement.line })
  return { entries, mentions: list.mentions }
}

async function check(own: PlacedEntry, { submission, options, facts }: Context<Options>) {
  const { entry, readLine } = own
  const list = listAround(own, submission)
  const identities = new Identities()
  const fingerprint = () => new Fingerprint(entry, options, identities.of)
  let inList = againstList(fingerprint(), list)
  if (inList.some((answer) => answer.status === 'fail' && answer.verdict === 'close')) return inList

  const outside = await answersOf(async () => {
    const { pull } = submission
    const listed = repositoriesAmong(list.entries, identities)
    const familiar = new Set(listed).add(keyOf({ forge: 'github', path: pull?.repository ?? '' }))
    const isAboutAnother = aboutAnotherProject(entry, { boilerplate: pull?.templates ?? [], familiar })
    const maySkip = options['read-diffs'] === 'all' ? () => false : isAboutAnother
    const rivals = await readRivals(await contenders(pull, options, facts), maySkip, readLine, facts)
    const proposed = repositoriesAmong(
      rivals.entries.map((rival) => rival.entry),
      identities,
    )
    if (await learnRenames(entry, [...listed, ...proposed], identities, facts)) {
      inList = againstList(fingerprint(), list)
    }
    return againstRivals(fingerprint(), rivals)
  })
  return [...inList, ...outside]
}

export const duplicate = defineRule({
  id: 'duplicate',
  enabled: 'by default',
  options,
  requires: ({ names, 'closed-days': days }) =>
    `${names ? 'neither the name nor any URL' : 'no URL'} of the entry is in the list, in another open pull request, or in one turned down within ${count(days, 'day')}`,
  newLine: check,
})
