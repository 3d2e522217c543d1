// All that `merge.repair` does to a submission.
import { links } from '../../../rules/links.js'
import type { Facts } from '../../../rules/model/facts.js'
import { holds } from '../../../rules/model/ledger.js'
import type { ListTexts } from '../../list/submission.js'
import type { Policy } from '../../policy/policy.js'
import { withBetterAddresses } from './addresses.js'
import { mend, mendableFaultsOf, repairOf, type Repair } from './mend.js'
import type { Ruled } from './ruled.js'

interface Repairing {
  policy: Policy
  facts: Facts
  conflictsOnGitHub?: boolean | undefined
}

const holdsOf = ({ rows }: Ruled) =>
  rows.flatMap(({ id, parts }) => parts.filter(holds).map(({ code }) => `${id} ${code}`))

/** Gives `undefined` where nothing is to be mended, or not all of it can be. */
export async function repaired(
  submitted: Ruled,
  judge: (texts: ListTexts) => Promise<Ruled>,
  { policy, facts, conflictsOnGitHub }: Repairing,
): Promise<(Ruled & { repair: Repair }) | undefined> {
  const mended = await mend(submitted, judge, conflictsOnGitHub)
  const best = mended ?? submitted
  if (!mended && (conflictsOnGitHub || mendableFaultsOf(submitted).length > 0)) return undefined
  const { options } = policy.rulesUnder([]).find(({ rule }) => rule.id === links.id) ?? {}
  const texts = await withBetterAddresses(best, facts, links.options.parse(options ?? {})['allow-parameters'])
  const bettered = texts && (await judge(texts))
  // A better address must neither cause a hold nor hide one.
  if (!bettered || holdsOf(bettered).join() !== holdsOf(best).join()) return mended
  return { ...bettered, repair: repairOf(submitted, bettered, [...(mended?.repair.mended ?? []), 'address']) }
}
