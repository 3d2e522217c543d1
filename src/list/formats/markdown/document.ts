import type { ListedEntry } from '../../../../rules/model/list.js'
import type { Placement } from '../../../../rules/model/placement.js'
import type { FileChange, ListDocument, ListEdit } from '../../format.js'
import { changesBetween } from './changes.js'
import { withEdits } from './edits.js'
import { ParsedMarkdown } from './parsed.js'
import { meantNeighbours, placementOf } from './placement.js'

/** A Markdown file behind the interface that all formats share. */
export class MarkdownDocument extends ParsedMarkdown implements ListDocument {
  placementOf({ line }: ListedEntry): Placement {
    return placementOf(this, line - 1, new Set())
  }

  meantNeighbours(stray: Placement, source: string, isNew: (line: number) => boolean): ListedEntry[] {
    return meantNeighbours(this, stray, source, isNew)
  }

  changesTo(after: MarkdownDocument): FileChange {
    return changesBetween(this, after)
  }

  edit(edits: readonly ListEdit[]): MarkdownDocument | undefined {
    return withEdits(this, edits, (text) => new MarkdownDocument(text, this.path))
  }
}
