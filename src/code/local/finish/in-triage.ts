// `finish` as a step of a triage pass, which posts its decisions with the others.
import type { Finish } from '../../../jobs/triage/pass.js'
import { chooseIfReady } from './choose.js'
import { Finishing, type Tools } from './finishing.js'
import { showPlan, type ShownPlan } from './plan-text.js'

export class Finisher {
  hasStopped = false
  readonly #plans: ShownPlan[] = []
  readonly #keptRefs: string[] = []

  constructor(private readonly tools: Tools) {
    Object.assign(tools.record.details, { plans: this.#plans, keptRefs: this.#keptRefs })
  }

  readonly finish: Finish = async (gated, actionLog) => {
    const { session, record, endpoint } = this.tools
    const { plan, notes } = await chooseIfReady(session, gated, endpoint !== undefined)
    for (const note of notes) record.note(note)
    if (!plan) return undefined
    this.#plans.push(showPlan(plan, record))
    if (actionLog.isDryRun) return undefined
    const finishing = new Finishing(this.tools, plan, actionLog)
    const { assessment, isStopped } = await finishing
      .run()
      .finally(() => this.#keptRefs.push(...finishing.keptRefs))
    this.hasStopped ||= isStopped
    return assessment
  }
}
