// One page that needs nothing beside it.
import { createHash } from 'node:crypto'
import { html, Html, withCodeSpans } from '../html.js'
import { STYLE } from './style.js'
import { FILTER_SCRIPT } from './table.js'

const hashOf = (source: string) => `'sha256-${createHash('sha256').update(source).digest('base64')}'`

const inline = (tag: 'style' | 'script', source: string) => new Html(`<${tag}>${source}</${tag}>`)

export const notesAsHtml = (notes: readonly string[]): Html =>
  html`<ul class="notes quiet">
    ${notes.map((note) => html`<li>${withCodeSpans(note)}</li>`)}
  </ul>`

/** `content` has one `filteredTable`. */
export function pageOf(title: string, ownStyle: string, content: Html): string {
  const style = STYLE + ownStyle
  // Should a contributor's text ever get past the escaping, it can still run and load nothing.
  const allowed = `default-src 'none'; style-src ${hashOf(style)}; script-src ${hashOf(FILTER_SCRIPT)}`
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content="${allowed}" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title}</title>
        ${inline('style', style)}
      </head>
      <body>
        <main>${content}</main>
        ${inline('script', FILTER_SCRIPT)}
      </body>
    </html> `.markup
}
