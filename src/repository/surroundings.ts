// What a policy is held against when no pull request is at hand.
import { LIMITS } from '../list/limits.js'
import { listIn } from '../list/documents.js'
import { isTemplate } from '../list/locate.js'
import type { Surroundings } from '../policy/warnings.js'
import type { ListFile } from './find-list.js'
import { isRegularFile, type RepositoryReader, type TreeFile } from './reader.js'

export async function readSurroundings(
  reader: RepositoryReader,
  commit: string,
  list: readonly ListFile[],
): Promise<Surroundings> {
  const read = <File extends TreeFile>(files: readonly File[], mostBytes: (file: File) => number) =>
    Promise.all(
      files
        .filter((file) => isRegularFile(file) && (file.size ?? 0) <= mostBytes(file))
        .map(async (file) => ({ ...file, text: (await reader.bytes(file)).toString() })),
    )
  const [texts, templates] = await Promise.all([
    read(
      list.filter((file) => !file.isTranslation),
      ({ format }) => format.mostBytes,
    ),
    read(
      (await reader.files(commit)).filter(({ path }) => isTemplate(path)),
      () => LIMITS.listBytes,
    ),
  ])
  return {
    listPaths: list.map(({ path }) => path),
    list: {
      get headings() {
        return texts.flatMap((file) => listIn(file, file.text).headings)
      },
    },
    // An organisation may keep the template in another repository.
    templates: templates.length > 0 ? templates.map(({ text }) => text) : undefined,
  }
}
