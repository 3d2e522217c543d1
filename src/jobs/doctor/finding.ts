import type { Data, Evidence } from '../../../rules/model/evidence.js'

/** `mend`: it stops Listkeeper, or is unsafe. `remind`: it may be meant. `unseen`: it could not be checked. */
export type Level = 'mend' | 'remind' | 'unseen'

export interface DoctorFinding extends Evidence {
  level: Level
  remedy: string
}

type Texts = Record<string, (data: never) => [saw: string, remedy: string]>

type Makers<T extends Texts> = { [Code in keyof T]: (...data: Parameters<T[Code]>) => DoctorFinding }

/** As `defineMessages`, with a remedy beside each sentence. */
export function defineFindings<T extends Texts>(level: Level, texts: T): Makers<T> {
  const makers = Object.entries(texts).map(([code, textsOf]) => [
    code,
    (data: Data = {}): DoctorFinding => {
      const [saw, remedy] = textsOf(data as never)
      return { level, code, data, saw, remedy }
    },
  ])
  return Object.fromEntries(makers) as Makers<T>
}

export const distinct = (findings: readonly DoctorFinding[]): DoctorFinding[] => [
  ...new Map(findings.map((finding) => [JSON.stringify([finding.code, finding.data]), finding])).values(),
]
