// What every source of decisions is. Each is one file in `sources`, and a line in `decision-reader.ts`.
import type { GitHub } from '../io/github/client.js'
import type { Pull } from '../io/github/pull.js'
import type { Post, Threads } from '../io/github/threads.js'
import type { MergeSettings } from '../policy/merge-settings.js'
import type { Dashboard, IssueEdit } from './dashboard.js'
import type { DashboardCommand } from './dashboard-commands.js'
import type { Decision, Given } from './decision.js'
import type { PostWithMarker } from './marked-post.js'

/** What a `labeled` or `unlabeled` event says. */
export interface Labelling {
  number: number
  head: string
  label: string
  sender: string
  isPutOn: boolean
}

/** What an `issue_comment` event says of a comment that begins with a command. */
export interface NewCommand {
  thread: number
  isOnPull: boolean
  id: number
  sender: string
}

/** What started this run, where that may be a decision. */
export interface DecisionEvent {
  labelling?: Labelling | undefined
  edit?: IssueEdit | undefined
  command?: NewCommand | undefined
  /** From the command line or the inbox, which have checked who gives it. */
  given?: Decision | undefined
}

export interface SourceContext {
  pull: Pull
  settings: MergeSettings
  event: DecisionEvent
  github: GitHub
  threads: Threads
  /** All on the pull request, oldest first. */
  posts: readonly Post[]
  /** Those with a marker that counts. */
  marked: readonly PostWithMarker[]
  dashboard: Dashboard | undefined
  dashboardCommands: readonly DashboardCommand[]
}

/** A maintainer meant to decide, and it does not count. */
export interface Misfire extends Given {
  kind: 'misfire'
  /** Why, and what to do, as Markdown. Absent where no answer is owed. */
  answer?: string | undefined
  /** They did not want it as it stands, so it must not land on an earlier yes, or unattended. */
  objects: boolean
}

type Said = Decision | Misfire | undefined

/** Gives what stands for the head of the pull request. It checks who gave it, and writes nothing. */
export type Source = (context: SourceContext) => Said | Promise<Said>

export const forHead = ({ number, head }: Pull, by: string): Omit<Given, 'source'> => ({
  pull: number,
  head,
  by,
})
