// Every `data.entries` that some files might have, with what stands there.
import type { Holder } from '../../../list/data/slots.js'
import { keyText, type DataNode, type Member } from '../../../list/data/tree.js'
import { groupsOf } from '../tally.js'
import type { ParsedFile } from './data-files.js'

export interface Specimen extends Holder {
  file: string
}

export interface Layout {
  entries: string
  specimens: Specimen[]
  /** The layouts that this one lies within, outermost first. */
  outer: Layout[]
}

interface Reach {
  specimen: Specimen
  node: DataNode
}

const MOST_STEPS = 7
/** A key is followed if this share of the text lies behind it. */
const WEIGHTY = 0.05
const MOST_LAYOUTS = 200

const sizeOf = (reaches: readonly Reach[]) =>
  reaches.reduce((sum, { node }) => sum + node.end - node.start, 0)

const membersOf = (reaches: readonly Reach[], kind: 'list' | 'map') =>
  reaches.flatMap(({ specimen, node }) =>
    node.kind === kind ? node.members.map((member) => ({ specimen, member })) : [],
  )

const repeated = ({ specimen, member }: { specimen: Specimen; member: Member }): Reach => ({
  specimen: { node: member.node, key: member.key ?? specimen.key, parent: specimen, file: specimen.file },
  node: member.node,
})

/** The steps that lead on from some nodes. `*` is for keys that are names, which few maps share. */
function stepsFrom(reaches: readonly Reach[]): { step: string; reached: Reach[] }[] {
  const fields = membersOf(reaches, 'map')
  const byKey = groupsOf(fields, ({ member }) => keyText(member))
  const maps = reaches.filter(({ node }) => node.kind === 'map').length
  const hasNamesForKeys =
    byKey.length > 1 && (maps === 1 || fields.length < byKey.length * Math.max(1.5, maps / 10))
  const least = WEIGHTY * sizeOf(reaches)
  const keyed = byKey.flatMap((group) => {
    const step = keyText(group[0].member)
    const reached = group.flatMap(({ specimen, member: { node } }) =>
      node.kind === 'scalar' ? [] : { specimen, node },
    )
    return /^[^.[\]{}*]+$/.test(step) && sizeOf(reached) >= least ? { step, reached } : []
  })
  return [
    { step: '[]', reached: membersOf(reaches, 'list').map(repeated) },
    ...keyed,
    { step: '*', reached: hasNamesForKeys ? fields.map(repeated) : [] },
  ].filter(({ reached }) => reached.length > 0)
}

export function layoutsOf(files: readonly ParsedFile[]): Layout[] {
  const roots = files.map(({ path, root }) => ({ specimen: { node: root, file: path }, node: root }))
  const whole: Layout = {
    entries: '.',
    specimens: roots.flatMap(({ specimen, node }) => (node.kind === 'map' ? specimen : [])),
    outer: [],
  }
  const layouts = [whole]
  const queue = [{ path: '', reaches: roots as Reach[], outer: [whole], steps: 0 }]
  for (const { path, reaches, outer, steps } of queue) {
    for (const { step, reached } of steps < MOST_STEPS && layouts.length < MOST_LAYOUTS
      ? stepsFrom(reaches)
      : []) {
      const entries = path + (path && step !== '[]' ? '.' : '') + step
      const layout = (step === '[]' || step === '*') && {
        entries,
        specimens: reached.map(({ specimen }) => specimen),
        outer,
      }
      if (layout) layouts.push(layout)
      queue.push({
        path: entries,
        reaches: reached,
        outer: layout ? [...outer, layout] : outer,
        steps: steps + 1,
      })
    }
  }
  return layouts
}
