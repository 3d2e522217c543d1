// Facts for the runs that cannot merge, which may go without some and say so.
import { NotChecked, type Facts } from '../../rules/model/facts.js'
import { DEFAULT_FORGES } from '../../rules/model/forges.js'
import type { LedgerRow } from '../../rules/model/row.js'
import { GitHub, type Connection } from '../io/github/client.js'
import { hostThatRefuses } from './projects/host.js'
import { lookUpProjects, projectsOn } from './projects/look-up.js'
import { createVisitor } from '../io/web/visitor.js'

const NEEDS = { network: 'not checked offline', token: 'not checked without a token' }

export function factsWithout(reason: string): Facts {
  const refuse = () => Promise.reject(new NotChecked(reason))
  return {
    now: new Date(),
    forges: DEFAULT_FORGES,
    ...projectsOn(() => hostThatRefuses(new NotChecked(reason))),
    visit: refuse,
    otherPulls: refuse,
    entriesAddedBy: refuse,
    entriesRemovedBy: refuse,
    wasPushedTo: refuse,
    hasLanded: refuse,
  }
}

export const offlineFacts = (): Facts => factsWithout(NEEDS.network)

/** Web sites and the other forges answer anyone. GitHub's GraphQL does not. */
export const tokenlessFacts = (): Facts => ({
  ...factsWithout(NEEDS.token),
  ...lookUpProjects(new NotChecked(NEEDS.token)),
  visit: createVisitor(),
})

/** A connection names the list's repository, though looking up other projects makes no use of it. */
export const UNNAMED_REPOSITORY = 'unnamed/list'

/** The listed projects as they are today, in a world with no other pull request. */
export function projectFacts(connection: Connection): Facts {
  return {
    ...offlineFacts(),
    ...lookUpProjects(new GitHub(connection)),
    visit: createVisitor(),
    otherPulls: () => Promise.resolve([]),
  }
}

/** The rules that went without a fact, wholly or in part. */
export const uncheckedRules = (ledger: readonly LedgerRow[]): string[] => [
  ...new Set(
    ledger.filter((row) => row.parts.some(({ code }) => code === 'notChecked')).map((row) => row.id),
  ),
]
