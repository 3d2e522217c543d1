// How much of the list an audit could check, and why not the rest.
import { NotChecked, Unavailable } from '../../../rules/model/facts.js'
import { projectKey } from '../../../rules/model/forges.js'
import { count, figure } from '../../../rules/model/phrases.js'
import type { AuditedLink, AuditedEntry } from './subjects.js'
import type { Survey } from './survey.js'

function checked(subjects: readonly AuditedEntry[], { repositories, visits }: Survey) {
  const isAnswered = ({ url, repository }: AuditedLink) => {
    const answer = repository ? repositories.get(projectKey(repository.id)) : visits.get(url)
    return answer !== undefined && !(answer instanceof Error)
  }
  const answered = subjects.map(({ links }) => links.filter(isAnswered))
  return {
    links: new Set(answered.flat().map(({ url }) => url)).size,
    unchecked: answered.filter((links) => links.length === 0).length,
  }
}

/** A sentence for each way in which the fault lies with the run, and not with the links. */
function outagesIn({ repositories, visits, outage }: Survey): string[] {
  const unanswered = [...repositories.values()].filter(
    (it) => it instanceof Unavailable && !it.lasting,
  ).length
  const isCutOff =
    visits.size > 0 && [...visits.values()].every((it) => it.outcome === 'unclear' && it.code === 'proxy')
  return [
    outage
      ? `${figure(outage.failed)} of ${figure(outage.asked)} sites failed together, so the fault is likely this machine’s network. They count as unclear, and none is dated.`
      : isCutOff && 'No site was reached through the proxy. Check `https_proxy` and `http_proxy`.',
    unanswered > repositories.size / 2 &&
      `${figure(unanswered)} of ${count(repositories.size, 'repository', 'repositories')} could not be looked up. Check this machine’s network and the forge’s status, and run again.`,
  ].filter((note) => typeof note === 'string')
}

export function coverageOf(subjects: readonly AuditedEntry[], heard: Survey, isInterrupted: boolean) {
  const skipped = [...heard.repositories.values()].filter((answer) => answer instanceof NotChecked).length
  const unasked = subjects.filter(({ section }) => !section.asksSites).length
  const outages = outagesIn(heard)
  const notes = [
    isInterrupted && 'The audit was interrupted: some links were not asked, or not asked a second time.',
    ...outages,
    skipped > 0 &&
      `Skipped ${count(skipped, 'GitHub repository', 'GitHub repositories')}, for want of a token. Set GITHUB_TOKEN or GH_TOKEN, or run \`gh auth login\`.`,
    unasked > 0 &&
      `Skipped the sites of ${count(unasked, 'entry', 'entries')}, where \`reachability\` is off.`,
  ].filter((note) => typeof note === 'string')
  return { ...checked(subjects, heard), notes, isOutage: outages.length > 0 }
}
