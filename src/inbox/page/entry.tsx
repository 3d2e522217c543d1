// An entry as the list would show it. No text of it becomes markup, and no image is loaded.
import type { ComponentChild, ComponentChildren } from 'preact'
import type { Inline } from '../../../rules/model/inline.js'
import type { ListedBeside } from '../protocol.js'
import { Outside } from './parts.js'

function piece(part: Inline): ComponentChild {
  switch (part.kind) {
    case 'link':
      return <Outside url={part.url}>{pieces(part.children)}</Outside>
    case 'image':
      return (
        <span class="image" title={part.url}>
          {part.text || 'image'}
        </span>
      )
    case 'code':
    case 'html':
      return <code>{part.text}</code>
    default:
      return part.text
  }
}

function pieces(parts: readonly Inline[]): ComponentChildren {
  const start = parts.findIndex(({ kind }) => kind === 'mark')
  const mark = parts[start]?.text
  const end = parts.findIndex(({ kind, text }, at) => at > start && kind === 'mark' && text === mark)
  if (!mark || end < 0) return parts.map(piece)
  const Tag = mark.startsWith('~') ? 's' : mark.length === 2 ? 'strong' : 'em'
  return [
    parts.slice(0, start).map(piece),
    <Tag>{pieces(parts.slice(start + 1, end))}</Tag>,
    pieces(parts.slice(end + 1)),
  ]
}

export function RenderedEntry({ name, url, description, cells }: ListedBeside) {
  if (cells) return <>{cells.map((cell, at) => [at > 0 && ' │ ', pieces(cell)])}</>
  return (
    <>
      <Outside url={url}>{name}</Outside>
      {description && ` – ${description}`}
    </>
  )
}
