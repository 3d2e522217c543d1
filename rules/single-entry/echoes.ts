import type { Answer } from '../model/answer.js'

/** `single-entry` sees some faults of a line too, in case `format` is off. Where that holds the line, it is one fault. */
export function withoutEchoes(answers: readonly Answer[], ofFormat: readonly Answer[]): Answer[] {
  const faults = ofFormat.filter(({ status }) => status === 'fail')
  const isEcho = ({ code, data }: Answer) =>
    code === 'notRendered' || (code === 'disturbs' && !data.addsBlankLines)
      ? faults.some((fault) => fault.code === 'wrongBullet')
      : code === 'twoReadings' && faults.some((fault) => fault.code === code && fault.data.text === data.text)
  return answers.filter((answer) => !isEcho(answer))
}
