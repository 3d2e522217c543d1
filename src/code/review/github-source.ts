// A pull request, read through GitHub's API.
import { readLog } from '../../io/github/commit-log.js'
import { MOST_FILES, type ComparedFile, type Comparison } from '../../io/github/comparisons.js'
import { isGitHubError } from '../../io/github/errors.js'
import { FileVersions } from '../../io/github/file-versions.js'
import { isRegularFile } from '../../repository/reader.js'
import { readPatch } from '../../io/github/patch.js'
import type { Pull } from '../../io/github/pull.js'
import { MOST_PULL_FILES, readPullCommits, readPullFiles } from '../../io/github/whole-pull.js'
import type { Session } from '../../facts/session.js'
import type { ReviewedFile, ChangeSource, Difference } from './source.js'

const STATUSES: Partial<Record<string, ReviewedFile['status']>> = {
  added: 'added',
  copied: 'added',
  removed: 'removed',
}

const changedFile = (file: ComparedFile): ReviewedFile => ({
  path: file.filename,
  previousPath: (file.status === 'renamed' && file.previous_filename) || file.filename,
  status: STATUSES[file.status] ?? 'modified',
  patch: readPatch(file) && file.patch,
})

function differenceOf(comparison: Omit<Comparison, 'behindBy'>, mostFiles: number): Difference {
  return {
    mergeBase: comparison.mergeBase,
    commits: comparison.commits.map(({ sha, parents, commit }) => ({
      sha,
      parents: parents.map((parent) => parent.sha),
      authoredAt: commit.author?.date ? new Date(commit.author.date) : undefined,
    })),
    commitCount: comparison.aheadBy,
    files: comparison.files.map(changedFile),
    hasAllFiles: comparison.files.length < mostFiles,
  }
}

async function readChange({ github, comparisons }: Session, number: number, base: string, head: string) {
  const comparison = await comparisons.between(base, head).catch(async (error: unknown) => {
    if (!isGitHubError(error, 'refused')) throw error
    // The merge base is then the last commit of the base that the branch took in.
    const commits = await readPullCommits(github, number)
    const own = new Set(commits.map(({ sha }) => sha))
    const joined = commits.flatMap(({ parents }) => parents).findLast(({ sha }) => !own.has(sha))
    return { mergeBase: joined?.sha ?? base, commits, aheadBy: commits.length, files: undefined }
  })
  const { files } = comparison
  return files && files.length < MOST_FILES
    ? differenceOf({ ...comparison, files }, MOST_FILES)
    : differenceOf({ ...comparison, files: await readPullFiles(github, number, head) }, MOST_PULL_FILES)
}

/** `tip` is the default branch's. `base` is that of the branch which the pull request targets, if another. */
export function githubSource(
  session: Session,
  pull: Pick<Pull, 'number' | 'head' | 'title' | 'body'>,
  tip: string,
  base = tip,
): ChangeSource {
  const { github, objects, comparisons } = session
  const versions = new FileVersions(github, objects)
  return {
    base,
    head: pull.head,
    title: pull.title,
    description: pull.body,
    change: () => readChange(session, pull.number, base, pull.head),
    compare: async (from, to) => differenceOf(await comparisons.between(from, to), MOST_FILES),
    fileAt: (commit, path) => versions.at(commit, path),
    log: (from, filter) => readLog(github, from, filter),
    async standards(paths) {
      const found = await Promise.all(paths.map((path) => objects.find(tip, path)))
      return Promise.all(
        found
          .flatMap((file) => (file && isRegularFile(file) ? file : []))
          .map(async ({ path, oid }) => ({ path, text: (await objects.blob(oid)).toString() })),
      )
    },
  }
}
