// Where an entry stands among those of its array or map.
import type { Neighbour, Placement } from '../../../rules/model/placement.js'
import type { DataFile } from './file.js'
import type { DataRecord } from './record.js'

const neighbourOf = ({ name, line, file, slot }: DataRecord): Neighbour => ({
  name,
  line,
  lastLine: file.lineAt(slot.end),
})

export function placementOfRecord(file: DataFile, { slot, line, sections }: DataRecord): Placement {
  const siblings = (side: number) =>
    file.records
      .filter(
        (other) =>
          other.slot.container === slot.container && Math.sign(other.slot.start - slot.start) === side,
      )
      .map(neighbourOf)
  return {
    line,
    form: 'data',
    headings: sections,
    labels: [],
    parents: [],
    generatedNotice: undefined,
    headingIsNew: false,
    underTitle: false,
    entriesInSection: 0,
    depth: 0,
    indent: '',
    standsApart: false,
    hasNested: false,
    columns: undefined,
    // Only `order` asks, and an array may hold many thousands.
    get above() {
      return siblings(-1)
    },
    get below() {
      return siblings(1)
    },
  }
}
