// An audit as one page.
import { figure } from '../../../rules/model/phrases.js'
import {
  adviceOn,
  byKind,
  entriesIn,
  isDue,
  lineUrlOf,
  scopeOf,
  tallyOfFindings,
  TITLES,
  type Audit,
  type AuditFinding,
} from '../audit.js'
import { html, type Html } from '../html.js'
import { bars } from '../page/bars.js'
import { notesAsHtml, pageOf } from '../page/frame.js'
import { filteredTable, menu } from '../page/table.js'
import { share } from '../share.js'
import { sinceOf } from './markdown.js'
import { toneOf } from './text.js'

const STYLE = `
main > .card { margin: 1rem 0 }
.bars { grid-template-columns: fit-content(40%) 1fr max-content; max-height: 28rem; overflow-y: auto }
.kinds { display: grid; grid-template-columns: max-content max-content 1fr; gap: .25rem .75rem; margin-top: .5rem }
th:nth-child(1) { width: 6.5rem }
th:nth-child(2) { width: 28% }
th:nth-child(4) { width: 9.5rem }
`

/** An entry counts once, however many findings it has. */
const entriesWith = (findings: readonly AuditFinding[]) =>
  new Set(findings.filter(isDue).map(({ file, line }) => `${file}:${line}`)).size

function headline(audit: Audit): Html {
  const { unchecked } = audit
  const [entries, ailing] = [entriesIn(audit), entriesWith(audit.findings)]
  const sound = Math.max(0, entries - ailing - unchecked)
  const kinds = byKind(audit.findings).map(
    ([kind, { length }]) =>
      html`<span class="amount">${figure(length)}</span>
        <b class="${toneOf(kind)}">${TITLES[kind]}</b>
        <span class="quiet">${adviceOn(kind, audit)}</span>`,
  )
  return html`<div class="pair">
    <section class="card">
      <h2>Entries checked, with nothing to act on</h2>
      <p class="figure ${sound === entries ? 'good' : ''}">${share(sound, entries)}</p>
      <p class="quiet">
        ${tallyOfFindings(audit)} ${unchecked > 0 ? `${figure(unchecked)} not checked.` : ''}
      </p>
    </section>
    <section class="card">
      <h2>What to act on first</h2>
      ${kinds.length > 0 ? html`<div class="kinds">${kinds}</div>` : html`<p class="quiet">Nothing was found.</p>`}
    </section>
  </div>`
}

function healthBySection({ sections, findings }: Audit): Html {
  const rows = [...sections].map(([label, whole]) => {
    const part = entriesWith(findings.filter(({ section }) => section === label))
    return { label, part, whole, tone: 'alarm' }
  })
  return html`<section class="card">
    <h2>Health by section</h2>
    <p class="quiet">
      The entries of each section. In colour, those that need attention. The worst come first.
    </p>
    ${bars(rows.sort((a, b) => b.part / b.whole - a.part / a.whole))}
  </section>`
}

/** Only http and https links are audited, so each is safe as an `href`. */
const linkTo = (url: string, text = url) => html`<a href="${url}" rel="noreferrer">${text}</a>`

function row(audit: Audit, finding: AuditFinding): Html {
  const { kind, name, section, file, line, url, saw } = finding
  const [place, address] = [`${file}:${line}`, lineUrlOf(audit, finding)]
  return html`<tr data-kind="${kind}">
    <td><b class="${toneOf(kind)}">${kind}</b></td>
    <td>
      <b>${name}</b> <span class="quiet">${section}</span>
      <code>${address ? linkTo(address, place) : place}</code>
    </td>
    <td>${linkTo(url)} ${saw}</td>
    <td>${sinceOf(finding)}</td>
  </tr>`
}

export function auditPage(audit: Audit): string {
  const groups = byKind(audit.findings)
  const table = filteredTable({
    title: 'Every finding',
    menus: [
      menu(
        'kind',
        'Kind',
        groups.map(([kind]) => kind),
      ),
    ],
    columns: ['Kind', 'Entry', 'Link', 'First seen'],
    rows: groups.flatMap(([, findings]) => findings.map((finding) => row(audit, finding))),
  })
  const content = html`<h1>The health of ${audit.name}</h1>
    <p class="quiet">${scopeOf(audit)}</p>
    ${headline(audit)} ${notesAsHtml(audit.notes)} ${healthBySection(audit)} ${table}`
  return pageOf(`Listkeeper audit: ${audit.name}`, STYLE, content)
}
