// A new entry's addresses as they are best written. No rule need object to them, so this comes after the other repairs.
import type { Entry } from '../../../rules/model/entry.js'
import { NotChecked, Unavailable, type Facts } from '../../../rules/model/facts.js'
import { projectKey } from '../../../rules/model/forges.js'
import { repositoryPageOf } from '../../../rules/model/identity.js'
import { isCampaignParameter, withoutParameters } from '../../../rules/model/tracking.js'
import { listedAs } from '../../list/counterpart.js'
import { readDocument } from '../../list/documents.js'
import { isUnreadable, type ListEdit } from '../../list/format.js'
import { withHeads, type FileTexts, type ListTexts } from '../../list/submission.js'
import { canBeReplayed } from './faults.js'
import { replayed, type Ruled } from './ruled.js'

/** The forge itself says that the two are one repository. */
async function underPresentName(url: string, facts: Facts): Promise<string> {
  const id = repositoryPageOf(url)?.id
  if (!id || !facts.forges.includes(id.forge)) return url
  try {
    const today = (await facts.repository(id))?.id
    if (!today || projectKey(today) === projectKey(id)) return url
    const renamed = url.replace(`/${id.path}`, () => `/${today.path}`)
    const landsOn = repositoryPageOf(renamed)?.id
    return landsOn && projectKey(landsOn) === projectKey(today) ? renamed : url
  } catch (error) {
    if (error instanceof Unavailable || error instanceof NotChecked) return url
    throw error
  }
}

async function betterAddresses({ links }: Entry, facts: Facts, allowed: readonly string[]) {
  const better = links.map(async ({ url, isOwn }) => {
    const plain = withoutParameters(url, (key) => isCampaignParameter(key) && !allowed.includes(key))
    return [url, isOwn ? await underPresentName(plain, facts) : plain] as const
  })
  return (await Promise.all(better)).filter(([from, to]) => from !== to)
}

function withAddresses(file: FileTexts, better: ReadonlyMap<string, string>): string | undefined {
  const [tip, head] = [readDocument(file, file.tip), file.format.read(file.path, file.branch?.head ?? '')]
  if (isUnreadable(tip) || isUnreadable(head)) return undefined
  const edits = tip.changesTo(head).added.flatMap((added): ListEdit[] => {
    const [at, { urls }] = [listedAs(added, head), added.entry]
    if (!at || !urls.some((url) => better.has(url))) return []
    return [{ kind: 'set', at, fields: { urls: urls.map((url) => better.get(url) ?? url) } }]
  })
  return head.edit(edits)?.text
}

/** Gives `undefined` where there is nothing to better, or it cannot be written. `allowed` are parameters to leave. */
export async function withBetterAddresses(
  ruled: Ruled,
  facts: Facts,
  allowed: readonly string[],
): Promise<ListTexts | undefined> {
  const { changes } = ruled.submission
  if (!canBeReplayed(ruled.submission) || changes.some(({ kind }) => kind !== 'add')) return undefined
  const found = await Promise.all(
    changes.flatMap(({ after }) => (after ? betterAddresses(after.entry, facts, allowed) : [])),
  )
  const better = new Map(found.flat())
  const onTip = better.size > 0 ? replayed(ruled) : undefined
  const heads = onTip?.texts.flatMap((file) =>
    file.branch ? { file, text: withAddresses(file, better) } : [],
  )
  return onTip && heads?.every((head): head is typeof head & { text: string } => head.text !== undefined)
    ? withHeads(onTip, heads)
    : undefined
}
