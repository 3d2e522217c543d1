// What the server and the page tell each other.
import type { Amendment } from '../approval/decision.js'
import type { Card, CardEntry } from '../report/card/card.js'
import type { InboxChoice, QueuedDecision } from './queued-decision.js'

export type ListedBeside = Pick<CardEntry, 'name' | 'url' | 'description' | 'cells'>

export interface InboxCard extends Card {
  /** What it does, since its title need not tell the truth. */
  heading: string
  /** What time will settle, such as CI that is running. */
  waitsFor: string[]
  /** For each of the `changes`, in the order of the list. */
  neighbours: Record<'above' | 'below', ListedBeside[]>[]
}

export interface InboxPull {
  number: number
  head: string
  /** Absent where it could not be judged. */
  card?: InboxCard | undefined
  failure?: string | undefined
  /** Shown early, before the search for duplicates knows the other pull requests. */
  isProvisional?: boolean | undefined
}

export interface InboxNotice {
  kind: 'info' | 'warning'
  text: string
}

export interface ApplyStep {
  id: string
  pull: number
  kind: InboxChoice['kind']
  heading: string
  /** What it will write, and later what became of it. */
  says: string
  status: 'queued' | 'running' | 'landed' | 'declined' | 'waiting' | 'refused' | 'failed'
}

export interface ApplyPlan {
  steps: ApplyStep[]
  durationMs: number
}

export interface ApplyProgress extends ApplyPlan {
  stage: 'running' | 'stopping' | 'ended'
  /** The hour's writes are spent until then. */
  resumesAt?: number | undefined
  /** Why it ended early, with the remedy. */
  failure?: string | undefined
}

export interface Overview {
  repository: string
  viewer: string
  isDryRun: boolean
  notices: InboxNotice[]
  /** Why Apply would be refused, with the remedy. */
  cannotApply?: string | undefined
  declineComment: string
  declineReasons: Record<string, string>
  /** The sections of each file of the list, as an amendment names them. */
  sections: Record<string, string[]>
  /** While a pass is under way. It has no `total` until the pull requests are listed. */
  judging?: { done: number; total?: number } | undefined
  /** Why the last pass ended early, with the remedy. */
  failure?: string | undefined
  /** What GitHub is being waited for. */
  delay?: string | undefined
  /** The drafts, and those that triage skips. */
  leftOut: number
  decisions: QueuedDecision[]
  applying?: ApplyProgress | undefined
}

export interface BoardUpdate {
  revision: number
  overview: Overview
  numbers: number[]
  changed: InboxPull[]
}

/** A `choice` of `null` takes a decision back. */
export interface ChoiceChange {
  pull: number
  choice: InboxChoice | null
}

export interface PreviewRequest {
  pull: number
  head: string
  amendment: Amendment
}

export interface AmendmentPreview {
  card?: InboxCard | undefined
  /** Why it would not land so. */
  refusal?: string | undefined
}
