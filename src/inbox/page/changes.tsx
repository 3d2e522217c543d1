// All that would land: each entry among its neighbours, and the diff of whatever is no entry.
import type { CardChange, CardEntry } from '../../report/card/card.js'
import { CHANGE_LEADS, describeProject, describeSection } from '../../report/card/wording.js'
import type { InboxCard, ListedBeside } from '../protocol.js'
import { RenderedEntry } from './entry.js'

const LINE_TONES: Partial<Record<string, string>> = { '+': 'good', '-': 'bad' }

const beside = (entries: readonly ListedBeside[] = []) =>
  entries.map((entry, at) => (
    <li key={at}>
      <RenderedEntry {...entry} />
    </li>
  ))

/** The source shows where each link leads, and every field of an entry that is data. */
const Changed = ({ entry, isGoing }: { entry: CardEntry; isGoing: boolean }) => (
  <li class={isGoing ? 'bad' : 'good'}>
    <span class="unseen">{isGoing ? 'Goes: ' : 'Comes: '}</span>
    <RenderedEntry {...entry} />
    <pre>{entry.source}</pre>
  </li>
)

function Change({ change, around }: { change: CardChange; around?: InboxCard['neighbours'][number] }) {
  const { kind, entry, former, project, translations } = change
  return (
    <>
      <div class="excerpt">
        <p>
          <span class="grow">
            {CHANGE_LEADS[kind]} <strong>{describeSection(entry)}</strong>
            {entry.parents.length > 0 && `, under ${entry.parents.join(' > ')}`}
            {kind === 'move' && former && `, from ${describeSection(former)} in ${former.file}`}
          </span>
          <small>{entry.file}</small>
        </p>
        <ul>
          {beside(around?.above)}
          {former && former.source !== entry.source && <Changed entry={former} isGoing />}
          <Changed entry={entry} isGoing={kind === 'remove'} />
          {beside(around?.below)}
        </ul>
        {around && (
          <div>
            {describeProject(project).map((fact) => (
              <span key={fact} class="tag plain">
                {fact}
              </span>
            ))}
          </div>
        )}
      </div>
      {translations.map((translation, at) => (
        <Change key={at} change={translation} />
      ))}
    </>
  )
}

const Diff = ({ file, lines }: InboxCard['diffs'][number]) => (
  <div class="excerpt diff">
    <p>
      <span class="grow">The whole change</span>
      <small>{file}</small>
    </p>
    {lines.map((line, at) => (
      <pre key={at} class={LINE_TONES[line.charAt(0)]}>
        {line}
      </pre>
    ))}
  </div>
)

export const Changes = ({ card, isStale }: { card: InboxCard; isStale?: boolean }) => (
  <div class="changes" aria-busy={isStale}>
    {card.changes.map((change, at) => (
      <Change key={at} change={change} around={card.neighbours[at]} />
    ))}
    {card.diffs.map((diff) => (
      <Diff key={diff.file} {...diff} />
    ))}
    {card.evidence.length > 0 && <p class="soft evidence">{card.evidence.join('; ')}</p>}
  </div>
)
