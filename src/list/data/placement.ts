// Where an entry stands among those of its array or map.
import type { Neighbour, Placement } from '../../../rules/model/placement.js'
import type { DataFile } from './file.js'
import type { DataRecord } from './record.js'

const neighbourOf = ({ name, line, file, slot }: DataRecord): Neighbour => ({
  name,
  line,
  lastLine: file.lineAt(slot.end),
})

const COMMENT_LINE = /^[ \t]*#/m

/** Comments part an array into groups if the alphabet starts anew below one. Else they are remarks, or its letters. */
function groupOf(file: DataFile, record: DataRecord): DataRecord[] {
  const all = file.records.filter(({ slot }) => slot.container === record.slot.container)
  if (!file.rules.syntax.hasComments) return all
  const groups: DataRecord[][] = []
  all.forEach((each, at) => {
    const gap = file.sourceOf({ start: all[at - 1]?.slot.end ?? each.slot.start, end: each.slot.start })
    if (at === 0 || COMMENT_LINE.test(gap)) groups.push([])
    groups.at(-1)?.push(each)
  })
  const names = groups.map((group) => group.flatMap((each) => (each === record ? [] : each.name)))
  const startsAnew = names.some(
    ([first], at) => first && (names[at - 1]?.at(-1)?.localeCompare(first) ?? 0) > 0,
  )
  return groups.find((group) => startsAnew && group.includes(record)) ?? all
}

export function placementOfRecord(file: DataFile, record: DataRecord): Placement {
  const { slot, line, sections } = record
  const siblings = (side: number) =>
    groupOf(file, record)
      .filter((other) => Math.sign(other.slot.start - slot.start) === side)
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
