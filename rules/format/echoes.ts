// Other rules see some faults of a line too, in case `format` is off. Where it holds the line, that is one fault.
import type { Answer } from '../model/answer.js'

export function isEcho({ code, data, change }: Answer, faults: readonly Answer[]): boolean {
  if (code === 'notRendered' || code === 'standsApart' || (code === 'disturbs' && !data.addsBlankLines))
    return faults.some(
      (fault) => fault.code === 'wrongBullet' && (change === undefined || fault.change === change),
    )
  return (
    code === 'twoReadings' && faults.some((fault) => fault.code === code && fault.data.text === data.text)
  )
}
