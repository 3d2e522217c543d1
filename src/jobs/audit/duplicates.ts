// The entries that are one project, once their links are followed to where they lead today.
import { pairsOfOneProject } from '../../../rules/duplicate/pairs.js'
import { defineMessages } from '../../../rules/model/evidence.js'
import { projectKey, type ProjectId } from '../../../rules/model/forges.js'
import { quote } from '../../../rules/model/phrases.js'
import type { Fault } from '../../report/audit.js'
import type { AuditedEntry } from './subjects.js'
import { isProject, type Survey } from './survey.js'

const say = defineMessages({
  listedTwice: ({ name, section }: { name: string; section: string }) =>
    `is listed already, as ${quote(name)} under ${quote(section)}`,
})

export interface Duplicate {
  first: AuditedEntry
  second: AuditedEntry
  /** Of the second. */
  fault: Fault
}

/** `successors` has the proven new address of each link that moved. */
export function duplicatesAmong(
  subjects: readonly AuditedEntry[],
  successors: ReadonlyMap<string, string>,
  { repositories }: Survey,
): Duplicate[] {
  const todayOf = (id: ProjectId) => {
    const project = repositories.get(projectKey(id))
    return isProject(project) ? project.id : undefined
  }
  const entries = subjects
    .filter(({ section, isTranslation }) => section.refusesDuplicates && !isTranslation)
    .map((subject) => {
      const { name, urls } = subject.listed
      const today = urls.map((url, at) => (at === 0 && successors.get(url)) || url)
      return { subject, name, urls: today, read: () => subject.listed.read() }
    })
  return pairsOfOneProject(entries, todayOf).flatMap(({ first: { subject: first }, second, url: shared }) => {
    const url = second.subject.listed.urls[second.urls.indexOf(shared)] ?? shared
    if (!second.subject.links.some((link) => link.url === url)) return []
    const evidence = say.listedTwice({ name: first.listed.name, section: first.section.name })
    return { first, second: second.subject, fault: { kind: 'duplicate' as const, url, ...evidence } }
  })
}
