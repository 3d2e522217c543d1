import { correct } from './format/correct.js'
import { faultsOf } from './format/faults.js'
import { describeShape, shape } from './format/shape.js'
import { fail, pass } from './model/answer.js'
import { quote } from './model/phrases.js'
import { defineRule, ofEntry } from './model/rule.js'

export const format = defineRule({
  id: 'format',
  enabled: 'by default',
  options: shape,
  conflict: ({ layout, columns }) =>
    layout === 'table' && columns.filter((column) => column.holds === 'name').length !== 1
      ? 'a table needs `columns`, exactly one of them with `holds: name`'
      : undefined,
  requires: describeShape,
  check: ofEntry(({ entry, placement, readLine }, { options }) => {
    const faults = faultsOf(entry, options, placement)
    if (faults.length === 0) return pass(quote(entry.source))
    const line = correct(entry, options, placement, readLine)
    return faults.map((fault) => fail('rework', fault, line ? { kind: 'line', line } : undefined))
  }),
})
