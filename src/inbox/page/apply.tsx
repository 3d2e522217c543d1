// Apply: first what it will do, then its progress, then each result.
import { computed } from '@preact/signals'
import { useEffect, useState } from 'preact/hooks'
import { count } from '../../../rules/model/phrases.js'
import { messageOf } from '../../run-error.js'
import type { ApplyPlan, ApplyProgress, Overview } from '../protocol.js'
import { tellServer } from './commands.js'
import { decisionOn, decisions, untilSaved } from './decisions.js'
import { closeDialog, Dialog, Note, WithCode } from './parts.js'
import { askServer, pulls } from './server.js'
import { durationInWords, StepList, resultsInWords } from './steps.js'

export const queuedCount = computed(
  () =>
    [...decisions.value].filter(([number, { isBegun }]) => {
      const pull = pulls.value.get(number)
      return isBegun === true || (pull && decisionOn(pull))
    }).length,
)

const focus = (button: HTMLButtonElement | null) => queueMicrotask(() => button?.focus())

const Failure = ({ text }: { text: string | undefined }) =>
  text ? (
    <Note tone="bad" icon="alert">
      <WithCode text={text} />
    </Note>
  ) : null

function Plan({ repository, viewer, isDryRun, cannotApply, declineComment }: Overview) {
  const [plan, setPlan] = useState<ApplyPlan>()
  const [failure, setFailure] = useState(cannotApply)
  const fail = (error: unknown) => setFailure(messageOf(error))
  useEffect(
    () =>
      void untilSaved()
        .then(() => askServer<ApplyPlan>('plan'))
        .then(setPlan, fail),
    [],
  )
  const { steps = [], durationMs = 0 } = plan ?? {}
  const accepted = steps.filter(({ kind }) => kind === 'approve').length
  return (
    <>
      <div class="lead">
        {plan && steps.length === 0 && (
          <p class="soft">There is nothing to apply. Accept or decline a pull request first.</p>
        )}
        {steps.length > 0 && (
          <p>
            This {isDryRun ? 'would land' : 'lands'} <strong>{accepted}</strong> and{' '}
            {isDryRun ? 'decline' : 'declines'} <strong>{steps.length - accepted}</strong> in {repository}, as{' '}
            {viewer}. Each is judged again first.{' '}
            {isDryRun
              ? 'A dry run writes nothing.'
              : `Within GitHub’s limits on writes, it takes ${durationInWords(durationMs)}.`}
          </p>
        )}
        {accepted < steps.length && <small>Each decline begins: “{declineComment}”</small>}
        <Failure text={failure} />
      </div>
      <StepList steps={steps} />
      <div class="buttons">
        <button onClick={closeDialog}>Not yet</button>
        {steps.length > 0 && !cannotApply && (
          <button
            class="primary"
            ref={focus}
            onClick={() => void askServer('apply', { ids: steps.map(({ id }) => id) }).catch(fail)}
          >
            {isDryRun ? 'Try' : 'Apply'} {count(steps.length, 'decision')}
          </button>
        )}
      </div>
    </>
  )
}

function Progress({
  steps,
  stage,
  durationMs,
  resumesAt,
  failure,
  isDryRun,
}: ApplyProgress & { isDryRun: boolean }) {
  const done = steps.filter(({ status }) => status !== 'queued' && status !== 'running').length
  const time = resumesAt && new Date(resumesAt).toLocaleTimeString([], { timeStyle: 'short' })
  return (
    <>
      <div class="lead">
        <p role="status">
          {stage === 'ended'
            ? `${isDryRun ? 'Nothing was written. It would be: ' : ''}${resultsInWords(steps)}.`
            : `${done} of ${steps.length} done. ${stage === 'stopping' ? 'Stopping after this one.' : `The rest takes ${durationInWords(durationMs)}.`}`}
        </p>
        {stage !== 'ended' && <progress aria-label="Applying" value={done} max={steps.length} />}
        {time && (
          <Note tone="warn" icon="clock">
            GitHub’s writes for this hour are spent. It goes on at {time}, or you can stop and apply the rest
            later.
          </Note>
        )}
        <Failure text={failure} />
      </div>
      <StepList steps={steps} hasEnded={stage === 'ended'} />
      <div class="buttons">
        {stage === 'ended' ? (
          <button key="done" class="primary" ref={focus} onClick={closeDialog}>
            Done
          </button>
        ) : (
          <button key="stop" ref={focus} onClick={() => tellServer('stop')}>
            Stop
          </button>
        )}
      </div>
    </>
  )
}

export function Apply(overview: Overview) {
  const { applying, isDryRun } = overview
  const hasEnded = applying?.stage === 'ended'
  // The results stay until they have been seen.
  useEffect(() => (hasEnded ? () => tellServer('dismiss') : undefined), [hasEnded])
  return (
    <Dialog title={hasEnded ? 'Results' : applying ? 'Applying' : 'Apply your decisions'}>
      {applying ? <Progress {...applying} isDryRun={isDryRun} /> : <Plan {...overview} />}
    </Dialog>
  )
}
