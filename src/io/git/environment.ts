// What git runs under when it works on a pull request's files, beside the user's own checkout.
import { RunError } from '../../run-error.js'
import type { Clone } from './clone.js'

/** Inside a hook or an alias, these point at the user's checkout, whichever folder git runs in. */
export const NO_CHECKOUT: NodeJS.ProcessEnv = {
  GIT_DIR: undefined,
  GIT_WORK_TREE: undefined,
  GIT_INDEX_FILE: undefined,
  GIT_COMMON_DIR: undefined,
  GIT_PREFIX: undefined,
}

const SETTINGS = {
  // A relative path in either would name a program in the pull request's tree.
  'core.hooksPath': '/dev/null',
  'core.fsmonitor': 'false',
  // These would move the user's branches, publish their tags, or leave something in their clone.
  'rebase.updateRefs': 'false',
  'rebase.autoStash': 'false',
  'merge.autoStash': 'false',
  'rerere.enabled': 'false',
  'push.followTags': 'false',
  'submodule.recurse': 'false',
  'maintenance.auto': 'false',
  'gc.auto': '0',
  // These would change what is checked out or merged.
  'core.sparseCheckout': 'false',
  'rebase.rebaseMerges': 'false',
  'merge.verifySignatures': 'false',
}

export function guardedEnvironment(): NodeJS.ProcessEnv {
  const given = Number(process.env.GIT_CONFIG_COUNT) || 0
  const settings = Object.entries(SETTINGS)
  const numbered = settings.flatMap(([key, value], index): [string, string][] => [
    [`GIT_CONFIG_KEY_${given + index}`, key],
    [`GIT_CONFIG_VALUE_${given + index}`, value],
  ])
  return {
    ...NO_CHECKOUT,
    ...Object.fromEntries(numbered),
    GIT_CONFIG_COUNT: String(given + settings.length),
    GIT_EDITOR: 'true',
    GIT_SEQUENCE_EDITOR: 'true',
    GIT_LITERAL_PATHSPECS: '1',
    // Or `git status` would rewrite the user's index.
    GIT_OPTIONAL_LOCKS: '0',
  }
}

/** An older git passes over settings in the environment without a word, and would run the hooks. */
export async function requireGuards(guarded: Clone): Promise<void> {
  const hooks = await guarded.git(['config', '--default=', 'core.hooksPath'])
  if (hooks === SETTINGS['core.hooksPath']) return
  throw new RunError(
    'Git’s hooks could not be turned off. Use git 2.31 or later, and unset GIT_CONFIG_PARAMETERS.',
  )
}

/** Empty if the user has told git who they are. */
export async function fallbackIdentity(clone: Clone): Promise<NodeJS.ProcessEnv> {
  const roles = ['AUTHOR', 'COMMITTER']
  try {
    for (const role of roles) await clone.git(['-c', 'user.useConfigOnly=true', 'var', `GIT_${role}_IDENT`])
    return {}
  } catch {
    return Object.fromEntries(
      roles.flatMap((role) => [
        [`GIT_${role}_NAME`, 'Listkeeper'],
        [`GIT_${role}_EMAIL`, 'listkeeper@localhost'],
      ]),
    )
  }
}
