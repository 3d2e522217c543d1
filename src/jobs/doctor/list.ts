// Whether the policy fits the list.
import { isDataFile } from '../../../rules/model/data-mapping.js'
import { misfitAmong, readDocument } from '../../list/documents.js'
import type { Policy } from '../../policy/policy.js'
import { warningsOf, type Warning } from '../../policy/warnings.js'
import { searchList, type ListFile } from '../../repository/find-list.js'
import { pushBuildsAmong, type PushBuild } from '../../repository/push-builds.js'
import { readSurroundings } from '../../repository/surroundings.js'
import { RunError } from '../../run-error.js'
import { defineFindings, type DoctorFinding } from './finding.js'
import type { SetUpFiles } from './policy.js'
import type { SetUp } from './set-up.js'

const mend = defineFindings('mend', {
  'no-list': ({ reason }: { reason: string }) => [reason, 'Every run fails until the list is found.'],
  'data-fits-nothing': ({ reason }: { reason: string }) => [reason, 'Every run fails until it fits.'],
  'broken-data': ({ file, line, reason }: { file: string; line: number; reason: string }) => [
    `${file} cannot be read, on line ${line}: ${reason}.`,
    'Until it is mended, a person decides on every change to it.',
  ],
})

const remind = defineFindings('remind', {
  'build-not-started': ({ file, takesDispatch }: Pick<PushBuild, keyof PushBuild>) => [
    `${file} builds on \`push\`, and a merge by the workflow’s token starts no such run.`,
    `${takesDispatch ? 'Name' : 'Let its jobs run on a `workflow_dispatch` without inputs, and name'} it in \`merge.dispatch\`.`,
  ],
})

/** Another token's merges start workflows as anyone's do. */
function unstartedBuilds(
  { uses, workflows }: SetUp,
  policy: Policy,
  paths: string[],
  branch?: string,
): DoctorFinding[] {
  if (!uses.some((use) => use.mode === 'merge' && use.policy === policy && !use.hasOwnToken)) return []
  const others = workflows.filter((workflow) => !uses.some((use) => use.workflow === workflow))
  return pushBuildsAmong(others, paths, branch)
    .filter(({ file }) => !policy.merge.dispatch.includes(file))
    .map((build) => remind['build-not-started'](build))
}

const asFinding = ({ code, data, saw, remedy }: Warning): DoctorFinding => ({
  level: 'mend',
  code,
  data,
  saw: `${saw.charAt(0).toUpperCase()}${saw.slice(1)}.`,
  remedy,
})

async function troubleInData({ reader }: SetUpFiles, files: readonly ListFile[]): Promise<DoctorFinding[]> {
  const texts = await Promise.all(
    files
      .filter(({ path, size = 0, format }) => isDataFile(path) && size <= format.mostBytes)
      .map(async (file) => ({ ...file, text: (await reader.bytes(file)).toString() })),
  )
  const reason = misfitAmong(texts)
  const broken = texts.flatMap((file) => {
    const read = readDocument(file, file.text)
    return 'line' in read
      ? mend['broken-data']({ file: file.path, line: read.line, reason: read.reason })
      : []
  })
  return [...(reason ? [mend['data-fits-nothing']({ reason })] : []), ...broken]
}

/** `branch` is the default branch, where GitHub could be asked. */
export async function checkList(
  setUpFiles: SetUpFiles,
  setUp: SetUp,
  policy: Policy,
  branch?: string,
): Promise<DoctorFinding[]> {
  const { reader, commit } = setUpFiles
  const { files, problems } = await searchList(reader, commit, policy).catch((error: unknown) => {
    if (!(error instanceof RunError)) throw error
    return { files: [], problems: [error.message] }
  })
  if (problems.length > 0) return problems.map((reason) => mend['no-list']({ reason }))
  return [
    ...(await troubleInData(setUpFiles, files)),
    ...warningsOf(policy, await readSurroundings(reader, commit, files)).map(asFinding),
    ...unstartedBuilds(
      setUp,
      policy,
      files.map(({ path }) => path),
      branch,
    ),
  ]
}
