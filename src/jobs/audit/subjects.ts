// The files of a list -> the entries to check, each with what the policy asks of its section.
import * as z from 'zod'
import { activity } from '../../../rules/activity.js'
import { duplicate } from '../../../rules/duplicate.js'
import { links } from '../../../rules/links.js'
import type { Forge, ProjectId } from '../../../rules/model/forges.js'
import { identityOf, repositoryPageOf } from '../../../rules/model/identity.js'
import type { ListedEntry } from '../../../rules/model/list.js'
import type { Placement } from '../../../rules/model/placement.js'
import { reachability } from '../../../rules/reachability.js'
import type { Policy } from '../../policy/policy.js'
import { ignoring } from './ignore.js'
import type { ReadFile } from './read-list.js'

/** A heading of one file, and the rules in force under it. */
export interface Section {
  name: string
  forges: readonly Forge[]
  /** Absent where `activity` is off. */
  maxIdleDays: number | undefined
  asksSites: boolean
  refusesDuplicates: boolean
  deny: readonly string[]
}

export interface AuditedLink {
  url: string
  /** Where a forge's API answers for it. */
  repository?: { id: ProjectId; below: string } | undefined
}

export interface AuditedEntry {
  listed: ListedEntry
  section: Section
  /** It then stands only for the links that the list itself lacks. */
  isTranslation: boolean
  /** Each of its web links that the policy has us check. */
  links: AuditedLink[]
}

function sectionOf(policy: Policy, file: string, { headings, title }: Placement, prefix: string[]): Section {
  const rules = policy.rulesUnder(headings, file)
  const inForce = <Schema extends z.ZodObject>({ id, options }: { id: string; options: Schema }) => {
    const found = rules.find(({ rule }) => rule.id === id)
    return { isOn: found?.on === true, options: z.parse(options, found?.options) }
  }
  const [life, linking] = [inForce(activity), inForce(links)]
  const underTitle = headings[0] === title
  const path = [...prefix, ...headings.slice(underTitle && headings.length > 1 ? 1 : 0)]
  return {
    name: path.join(' › ') || file,
    forges: life.options.forges,
    maxIdleDays: life.isOn ? life.options['max-idle-days'] : undefined,
    asksSites: inForce(reachability).isOn,
    refusesDuplicates: inForce(duplicate).isOn,
    deny: linking.isOn ? linking.options.deny : [],
  }
}

function linkOf(url: string, section: Section): AuditedLink[] {
  const page = repositoryPageOf(url)
  if (page && section.forges.includes(page.id.forge)) return [{ url, repository: page }]
  return section.asksSites ? [{ url }] : []
}

export function subjectsOf(files: readonly ReadFile[], policy: Policy): AuditedEntry[] {
  const isIgnored = ignoring(policy.audit.ignore)
  const originals = files.filter((file) => !file.isTranslation)
  const urlsOfList =
    originals.length < files.length
      ? originals.flatMap(({ document }) => document.entries.flatMap(({ urls }) => urls))
      : []
  const known = new Set(urlsOfList.map((url) => identityOf(url).page))
  return files.flatMap(({ document, isTranslation }) => {
    const sections = new Map<string, Section>()
    const prefix = originals.length > 1 || isTranslation ? [document.path] : []
    return document.entries.flatMap((listed) => {
      const urls = [...new Set(listed.urls)].filter(
        (url) => /^https?:\/\//i.test(url) && !(isTranslation && known.has(identityOf(url).page)),
      )
      const placement = document.placementOf(listed)
      if (urls.length === 0 || placement.isContents) return []
      const heading = JSON.stringify(placement.headings)
      const section = sections.get(heading) ?? sectionOf(policy, document.path, placement, prefix)
      sections.set(heading, section)
      return {
        listed,
        section,
        isTranslation,
        links: urls.flatMap((url) => (isIgnored(url) ? [] : linkOf(url, section))),
      }
    })
  })
}
