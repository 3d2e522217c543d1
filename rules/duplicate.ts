import * as z from 'zod'
import { aboutAnotherProject } from './duplicate/about-another.js'
import { contenders, mayBeDisguised, type Contender } from './duplicate/contenders.js'
import { answerForListed, listedMeanings } from './duplicate/in-list.js'
import { Kinship } from './duplicate/kinship.js'
import { Novelty } from './duplicate/novelty.js'
import { refusalMeanings, refusalsToRemove } from './duplicate/refused-removal.js'
import { readRivals, type Rivals } from './duplicate/rivals.js'
import { surroundingsOf } from './duplicate/surroundings.js'
import { ifPutBack, ifTakenOut, takenOutMeanings } from './duplicate/taken-out.js'
import { againstRivals, ifSwappedOut, twinMeanings } from './duplicate/twins.js'
import { advise } from './model/advice.js'
import { pass, type Answers } from './model/answer.js'
import type { ChangeOf, PlacedEntry } from './model/change.js'
import type { Entry } from './model/entry.js'
import { defineMessages } from './model/evidence.js'
import { answersOf } from './model/facts.js'
import { projectKey } from './model/forges.js'
import { count } from './model/phrases.js'
import { defineRule, type Context } from './model/rule.js'

const options = z.strictObject({
  names: z.boolean().default(true).describe('Two entries may not share a name. Turn off where projects do.'),
  'description-links': z.boolean().default(true).describe('Links inside descriptions are compared too.'),
  'closed-days': z
    .int()
    .min(0)
    .default(90)
    .describe(
      'How long a no counts: a pull request that was turned down, or an entry that was taken out again.',
    ),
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

const say = defineMessages({
  nothingNew: () => 'it brings no new name or link',
  notListed: ({ entries }: { entries: number }) => `not among ${count(entries, 'entry', 'entries')}`,
})

function skipper(entry: Entry, { submission, options }: Context<Options>): (other: Contender) => boolean {
  const [{ pull }, { catalogue }] = [submission, surroundingsOf(submission)]
  const home = projectKey({ forge: 'github', path: pull?.repository ?? '' })
  const isAboutAnother = aboutAnotherProject(entry, {
    boilerplate: pull?.templates ?? [],
    isFamiliar: (repository) => repository === home || catalogue.repositories.has(repository),
  })
  return (other) =>
    options['read-diffs'] === 'unclear' && !mayBeDisguised(other) && isAboutAnother(other.pull)
}

async function rivalsOf({ entry }: PlacedEntry, context: Context<Options>): Promise<Rivals> {
  const { submission, options, facts } = context
  const others = await contenders(submission.pull, options, facts)
  return readRivals(others, skipper(entry, context), { around: surroundingsOf(submission), facts })
}

/** Where no removal merges unattended, a person sees it anyway. */
async function checkRemoval({ before }: ChangeOf<'remove'>, context: Context<Options>): Promise<Answers> {
  const { submission, options, allowance, facts } = context
  if (allowance.removals === 0) return []
  const maySkip = skipper(before.entry, context)
  const others = await contenders(submission.pull, options, facts)
  const refusals = await refusalsToRemove(
    before,
    others.filter((other) => other.claim !== 'open' && !maySkip(other)),
    facts,
  )
  return [...refusals, ...(await answersOf(() => ifPutBack(before.entry, options['closed-days'], facts)))]
}

async function check(
  change: ChangeOf<'add'> | ChangeOf<'relink'> | ChangeOf<'edit'>,
  context: Context<Options>,
): Promise<Answers> {
  const { submission, options, facts } = context
  const { after, before } = change
  const kinship = new Kinship()
  const ours = new Novelty(after.entry, before?.entry, options, kinship)
  if (ours.isEmpty) return pass(say.nothingNew())

  const { catalogue } = surroundingsOf(submission)
  const matches = () =>
    ours
      .search()(catalogue)
      .filter(({ item }) => item.put?.line !== after)
  const isAlone = change.kind === 'add' && submission.changes.length === 1
  const inList = () =>
    matches().map((match) => answerForListed(match, submission.listPaths.length > 1, isAlone))
  if (matches().some(({ overlap }) => overlap.kind === 'project')) return inList()

  const outside = await answersOf(async () => {
    // These leave with the request for the entry's own repository.
    const [rivals] = await Promise.all([
      rivalsOf(after, context),
      isAlone && kinship.learnNeighbours(after, submission.list, facts),
    ])
    const others = [catalogue, ...rivals.read.map((rival) => rival.proposals)].map((it) => it.repositories)
    // A site's redirects come with the visit that `reachability` makes. Without that rule, no site is asked.
    const asksSites = context.rulesOn.includes('reachability')
    await kinship.learn(ours, { others, share: 1 / submission.changes.length, asksSites }, facts)
    const answers = await Promise.all([
      againstRivals(ours, rivals, facts),
      answersOf(() => ifSwappedOut(ours, submission, facts)),
      answersOf(() => ifTakenOut(ours, surroundingsOf(submission), options['closed-days'], facts)),
    ])
    return answers.flat()
  })
  return [pass(say.notListed({ entries: submission.list.entries.length })), ...inList(), ...outside]
}

export const duplicate = defineRule({
  id: 'duplicate',
  enabled: 'by default',
  options,
  requires: ({ names, 'closed-days': days }) =>
    `${names ? 'neither the name nor any URL' : 'no URL'} of the entry is in the list, in another open pull request, or in one turned down within ${count(days, 'day')}`,
  on: { add: check, relink: check, edit: check, remove: checkRemoval },
  meanings: { ...listedMeanings, ...twinMeanings, ...refusalMeanings, ...takenOutMeanings },
  otherwise: { advice: advise.later('compare the two entries first') },
})
