import { quote } from '../../../rules/model/phrases.js'
import { RunError } from '../../run-error.js'
import type { Clone } from './clone.js'

export interface Branch {
  name: string
  tip: string
}

const USUAL_NAMES = ['main', 'master']
/** In a fork's clone, the list's own repository goes by `upstream`. */
const ON_REMOTES = ['upstream', 'origin'].flatMap((remote) =>
  ['HEAD', ...USUAL_NAMES].map((name) => `refs/remotes/${remote}/${name}`),
)

async function guess(clone: Clone): Promise<Branch | undefined> {
  const format = '--format=%(objectname) %(refname) %(symref)'
  const listing = await clone.git(['for-each-ref', format, 'refs/heads', 'refs/remotes'])
  const refs = [...listing.matchAll(/^(\S+) (\S+) ?(\S*)$/gm)].map(([, tip = '', ref = '', target]) => ({
    ref,
    branch: { name: (target || ref).replace(/^refs\/\w+\//, ''), tip },
  }))
  const head = await clone.git(['symbolic-ref', '--quiet', 'HEAD']).catch(() => '')
  const local = USUAL_NAMES.map((name) => `refs/heads/${name}`)
  // A bare clone's HEAD is the server's choice. A working tree's is whatever its user is busy with.
  const likeliest = clone.isBare ? [head, ...local, ...ON_REMOTES] : [...ON_REMOTES, ...local, head]
  const known = likeliest.flatMap((wanted) => refs.filter(({ ref }) => ref === wanted))
  return (known[0] ?? (refs.length === 1 ? refs[0] : undefined))?.branch
}

/** The branch that pull requests go to: the one that the user `named`, or else the likeliest. */
export async function defaultBranch(clone: Clone, named?: string): Promise<Branch> {
  if (named === undefined) {
    const branch = await guess(clone)
    if (branch) return branch
    throw new RunError(`${clone.root} has no branch that looks like the default one. Name it with --base.`)
  }
  const tip = await clone.commit(named)
  if (tip) return { name: named, tip }
  throw new RunError(`${clone.root} has no branch ${quote(named)}. Fetch it, or correct --base.`)
}
