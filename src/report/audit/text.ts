// An audit as plain lines. The caller escapes them, and may colour them by their tone.
import { figure } from '../../../rules/model/phrases.js'
import {
  adviceOn,
  byKind,
  isDue,
  scopeOf,
  tallyOfFindings,
  TITLES,
  type Audit,
  type AuditFinding,
  type Kind,
} from '../audit.js'

export interface Line {
  text: string
  tone?: 'alarm' | 'held' | 'good' | 'quiet'
}

const WIDEST_NAME = 24
const MOST_UNCLEAR = 10

export const toneOf = (kind: Kind): NonNullable<Line['tone']> =>
  kind === 'dead' || kind === 'parked' ? 'alarm' : kind === 'unclear' ? 'quiet' : 'held'

/** `pathOf` gives a file's path as the reader's editor would find it. */
export function auditLines(audit: Audit, pathOf = (file: string) => file): Line[] {
  const placeOf = ({ file, line }: AuditFinding) => `${pathOf(file)}:${line}`
  const widest = (of: (finding: AuditFinding) => string) =>
    audit.findings.reduce((width, finding) => Math.max(width, of(finding).length), 0)
  const widths = {
    place: widest(placeOf),
    name: Math.min(
      WIDEST_NAME,
      widest(({ name }) => name),
    ),
  }
  const lineOf = (it: AuditFinding) => ({
    text: `  ${placeOf(it).padEnd(widths.place)}  ${it.name.padEnd(widths.name)}  ${it.url} ${it.saw}`,
  })
  const groups = byKind(audit.findings).flatMap(([kind, findings]): Line[] => {
    const shown = kind === 'unclear' ? findings.slice(0, MOST_UNCLEAR) : findings
    const rest = findings.length - shown.length
    return [
      { text: `${TITLES[kind]} (${figure(findings.length)}). ${adviceOn(kind, audit)}`, tone: toneOf(kind) },
      ...shown.map(lineOf),
      ...(rest > 0 ? [{ text: `  And ${figure(rest)} more, in the JSON report.` }] : []),
      { text: '' },
    ]
  })
  return [
    ...groups,
    {
      text: `${scopeOf(audit)} ${tallyOfFindings(audit)}`,
      tone: audit.findings.some(isDue) ? 'held' : 'good',
    },
    ...audit.notes.map((text) => ({ text })),
  ]
}
