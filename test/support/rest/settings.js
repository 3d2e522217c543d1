import { readCommit } from '../git/commits.js'
import { entryAt, readTree } from '../git/trees.js'
import { found } from '../model/failures.js'
import { paged } from './paging.js'

const WORKFLOWS = '.github/workflows'

/** These are only shown, in the form that GitHub gives them. No merge or run obeys them. */
export const adminSettings = () => ({
  actions: { enabled: true },
  selectedActions: {},
  actionsPolicies: [],
  forkApproval: 'first_time_contributors',
  workflowsMayOpenPulls: true,
  /** By path, where it is not `active`. */
  workflowStates: {},
  rulesets: [],
  branchProtection: null,
})

const forAdmins = (bodyOf) => ({
  needs: 'administration',
  answer: ({ github, params }) => ({ body: bodyOf(github.settings, params) }),
})

function listWorkflows(call) {
  const { store, tip, settings } = call.github
  const folder = entryAt(store, readCommit(store, tip).tree, WORKFLOWS)
  const paths = (folder ? readTree(store, folder.oid) : []).map(({ name }) => `${WORKFLOWS}/${name}`)
  const { headers, body } = paged(call, paths, (path) => ({
    path,
    state: settings.workflowStates[path] ?? 'active',
  }))
  return { headers, body: { total_count: paths.length, workflows: body } }
}

export const settingRoutes = {
  'GET ~/actions/workflows': { needs: 'actions', answer: listWorkflows },
  'GET ~/actions/permissions': forAdmins(({ actions }) => actions),
  'GET ~/actions/permissions/selected-actions': forAdmins(({ selectedActions }) => selectedActions),
  'GET ~/actions/permissions/workflow': forAdmins(({ workflowsMayOpenPulls }) => ({
    default_workflow_permissions: 'read',
    can_approve_pull_request_reviews: workflowsMayOpenPulls,
  })),
  'GET ~/actions/permissions/fork-pr-contributor-approval': forAdmins(({ forkApproval }) => ({
    approval_policy: forkApproval,
  })),
  'GET ~/actions/policies': forAdmins(({ actionsPolicies }) => ({
    total_count: actionsPolicies.length,
    policies: actionsPolicies.map(({ name, enforcement }, at) => ({ id: at + 1, name, enforcement })),
  })),
  'GET ~/actions/policies/{id}': forAdmins(({ actionsPolicies }, { id }) => found(actionsPolicies[id - 1])),
  'GET ~/branches/{+branch}/protection': forAdmins(({ branchProtection }) =>
    found(branchProtection, 'Branch not protected'),
  ),
}
