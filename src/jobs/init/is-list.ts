// Whether a repository is a list at all. Nearly every README has a few bullets with links.
import type { ListCandidate } from './candidates.js'

const CALLS_ITSELF_A_LIST =
  /\bawesome\b|curated|hand-?picked|\b(?:list|collection|catalog(?:ue)?|directory|compilation) of\b|\bresources\b|\blist[ae]\b|精选|资源|清单|合集|列表|リスト|목록|список/i
const OPENING = 800
const MANIFEST =
  /^(?:package\.json|pyproject\.toml|setup\.py|cargo\.toml|go\.mod|pom\.xml|build\.gradle(?:\.kts)?|cmakelists\.txt|composer\.json|mix\.exs|package\.swift|pubspec\.yaml|[^/]+\.(?:gemspec|sln|cabal))$/i
const CODE = /\.(?:[cm]?[jt]sx?|py|rb|go|rs|c|cc|cpp|h|java|kt|cs|swift|php|lua|dart|exs?|hs|vim)$/i
const TOOLING = /^(?:\.|scripts?\/|tools?\/|bin\/|site\/|website\/|docs\/)/i
const HOW_TO_RUN = /^#+ \W*(?:install|usage|quick ?start)[^#`]{0,400}```/im
const FEWEST_CODE_FILES = 10

/** The fewest entries that make a list, each with the share of its text that they must be. */
const ENOUGH = {
  list: [
    { entries: 3, density: 0.3 },
    { entries: 20, density: 0 },
  ],
  unknown: [
    { entries: 3, density: 0.85 },
    { entries: 10, density: 0.6 },
    { entries: 20, density: 0.3 },
    { entries: 100, density: 0 },
  ],
  program: [
    { entries: 30, density: 0.6 },
    { entries: 150, density: 0.3 },
  ],
}

export type RepositoryKind = keyof typeof ENOUGH

/** By what the README says of itself, and else by the files around it. */
export function kindOfRepository(
  paths: readonly string[],
  readme: ListCandidate | undefined,
): RepositoryKind {
  const opening = readme?.text.replace(/<[^<>]*>|\]\([^()]*\)/g, ' ').slice(0, OPENING) ?? ''
  const code = paths.filter((path) => CODE.test(path) && !TOOLING.test(path))
  const isProgram =
    code.length >= (paths.some((path) => MANIFEST.test(path)) ? 1 : FEWEST_CODE_FILES) ||
    HOW_TO_RUN.test(readme?.text ?? '')
  // A library, too, may be "a collection of" something.
  if (isProgram)
    return /^\W*awesome\b|curated (?:\w+ )?(?:list|collection)/im.test(opening) ? 'list' : 'program'
  return CALLS_ITSELF_A_LIST.test(opening) ? 'list' : 'unknown'
}

export const isList = ({ samples, density }: ListCandidate, kind: RepositoryKind): boolean =>
  ENOUGH[kind].some((least) => samples.length >= least.entries && density >= least.density)
