// Whose commits are no sign that anybody works on a project.
const BOT =
  /\[bot\]|(?:^|[\s_-])bot(?:$|@)|^(?:dependabot|renovate(?:bot)?|greenkeeper(?:io)?|imgbot(?:app)?|pre-commit-ci|(?:github|forgejo)[ -]actions?|travis ci)(?:$|@)|^actions?@github\.com$|^bot@/i

export interface ProjectCommit {
  at: Date
  /** Its author's name and address, as far as they are known. */
  by: (string | null | undefined)[]
}

export const isByBot = ({ by }: ProjectCommit): boolean => by.some((text) => BOT.test(text ?? ''))

/** Of a branch's latest commits, newest first. Where bots made them all, a person's is at best as new as the last. */
export const lastWorkIn = (commits: readonly ProjectCommit[]): Date | undefined =>
  (commits.find((commit) => !isByBot(commit)) ?? commits.at(-1))?.at
