// `check --local --fix`: writes the mended list into the working tree.
import type { Clone } from '../../io/git/clone.js'
import { withWorkingTree } from '../../io/git/working-tree.js'
import { judgeTexts, type Judging } from '../../judge/judge-texts.js'
import { describeRepair } from '../../judge/repair/mend.js'
import type { ListTexts } from '../../list/submission.js'

/** Git writes the files, so that they get the line endings that this clone checks out. */
function checkOut(
  clone: Clone,
  files: readonly { path: string; text: string }[],
  newFiles: readonly string[],
): Promise<void> {
  return withWorkingTree(
    clone,
    async (view, tree) => {
      const modes = new Map((await view.files(tree)).map(({ path, mode }) => [path, mode]))
      for (const { path, text } of files) {
        const oid = await view.git(['hash-object', '-w', '--stdin', '--no-filters'], text)
        await view.git(['update-index', '--cacheinfo', modes.get(path) ?? '', oid, path])
      }
      await view.git(['checkout-index', '--force', '--', ...files.map(({ path }) => path)])
    },
    newFiles,
  )
}

/** Gives a sentence on what it did. A conflict is left to git, so the change is mended where it stands. */
export async function fixWorkingTree(
  clone: Clone,
  list: ListTexts,
  { policy, facts }: Judging,
  newFiles: readonly string[],
): Promise<string> {
  const texts = list.texts.map((file) => ({ ...file, tip: file.branch?.base ?? file.tip }))
  const repairing = { ...policy, merge: { ...policy.merge, repair: true } }
  const { repair, texts: mended } = await judgeTexts({ ...list, texts }, { policy: repairing, facts })
  if (!repair) return 'Nothing was changed: there is no mechanical fault, or not all of them can be mended.'
  await checkOut(
    clone,
    mended.texts.flatMap(({ path, branch }) => (branch?.head ? { path, text: branch.head } : [])),
    newFiles,
  )
  return `In the working tree, Listkeeper ${describeRepair(repair).saw}.`
}
