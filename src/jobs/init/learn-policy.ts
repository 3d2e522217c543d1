// A repository's files -> a policy that fits its list. It writes nothing.
import { loadPolicy } from '../../policy/load.js'
import type { Policy } from '../../policy/policy.js'
import { findName, README_PATHS } from '../../list/locate.js'
import { findRealList, type RealList } from './find-list.js'
import { guideWithin } from './floors.js'
import type { Folder } from './folder.js'
import { learnMarkdown } from './learn-markdown.js'
import { lessonsOf, type LearntList, type Lessons } from './lessons.js'
import { notesOnBuilds, policyText } from './policy-text.js'
import { readGuides, textsIn } from './texts.js'

const WORKFLOW = /^\.github\/workflows\/[^/]+\.ya?ml$/

export interface LearntPolicy {
  /** As YAML, with the reason for each setting. */
  policy: string
  /** As the action will read it. */
  loaded: Policy
  list: LearntList
  lessons: Lessons
  found: RealList['list']
  warnings: string[]
}

/** `named` are the paths and globs that the user has given for the list. */
export async function learnPolicy(folder: Folder, named?: readonly string[]): Promise<LearntPolicy> {
  const [guides, workflows, readmes] = await Promise.all([
    readGuides(folder),
    textsIn(
      folder,
      folder.paths.filter((path) => WORKFLOW.test(path)),
    ),
    textsIn(folder, README_PATHS.flatMap((path) => findName(folder.paths, path) ?? []).slice(0, 1)),
  ])
  const allGuides = [...guides, ...readmes.map(guideWithin)]
  const { list: found, notes } = await findRealList(folder, allGuides, named)
  const paths = 'patterns' in found ? found.files.map(({ path }) => path) : found.paths
  const clues = { changes: await folder.changesTo(paths), guides: allGuides, workflows }
  const list = 'patterns' in found ? learnMarkdown(found, clues) : found
  const lessons = lessonsOf(list, clues)
  const policy = policyText(list, lessons, notes)
  // A text that the action would refuse ends here.
  const loaded = await loadPolicy({ path: 'the learnt policy', bytes: Buffer.from(policy) })
  return { policy, loaded, list, lessons, found, warnings: [...notes, ...notesOnBuilds(lessons.builds)] }
}
