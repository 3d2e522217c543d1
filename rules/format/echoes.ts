// Other rules see some faults of a line too, in case `format` is off. Where it holds the line, that is one fault.
import { skipped, type Answer } from '../model/answer.js'
import { defineMessages } from '../model/evidence.js'

const say = defineMessages({ echo: () => 'that depends on what `format` asks to mend' })

export function withoutEchoes(answers: readonly Answer[], ofFormat: readonly Answer[]): Answer[] {
  const faults = ofFormat.filter(({ status }) => status === 'fail')
  const hasWrongBullet = (change: Answer['change']) =>
    faults.some((fault) => fault.code === 'wrongBullet' && (change === undefined || fault.change === change))
  const isEcho = ({ code, data, change }: Answer) =>
    code === 'notRendered' || code === 'standsApart' || (code === 'disturbs' && !data.addsBlankLines)
      ? hasWrongBullet(change)
      : code === 'twoReadings' && faults.some((fault) => fault.code === code && fault.data.text === data.text)
  const left = answers.filter((answer) => !isEcho(answer))
  return left.length === 0 && answers.length > 0 ? [skipped(say.echo())] : left
}
