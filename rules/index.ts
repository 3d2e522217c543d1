import { activity } from './activity.js'
import { description } from './description.js'
import { duplicate } from './duplicate.js'
import { files } from './files.js'
import { format } from './format.js'
import { linkFix } from './link-fix.js'
import { links } from './links.js'
import { order } from './order.js'
import { ownership } from './ownership.js'
import { reachability } from './reachability.js'
import { removal } from './removal.js'
import { section } from './section.js'
import { singleEntry } from './single-entry.js'
import { standing } from './standing.js'
import { wording } from './wording.js'

/** Every rule, in the order of the ledger. */
export const RULES = [
  description,
  files,
  singleEntry,
  format,
  duplicate,
  section,
  activity,
  reachability,
  linkFix,
  removal,
  order,
  standing,
  links,
  ownership,
  wording,
] as const

export type RuleId = (typeof RULES)[number]['id']
