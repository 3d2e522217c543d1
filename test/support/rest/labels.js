import { found, Refusal } from '../model/failures.js'
import { sameName } from '../model/identity.js'
import { now } from '../model/time.js'
import { writableThread } from './issues.js'
import { requestedThread } from './lookups.js'
import { paged } from './paging.js'
import { labelShape } from './shapes.js'

const findLabel = (labels, name) => labels.map(labelShape).find((label) => sameName(label.name, name))

function createLabel({ github, body }) {
  if (findLabel(github.labels, body.name)) {
    throw new Refusal(422, 'Validation Failed', { errors: [{ code: 'already_exists', field: 'name' }] })
  }
  github.labels.push(body)
  github.writes.push({ kind: 'create-label', ...body })
  return { status: 201, body: labelShape(body) }
}

function addLabels(call) {
  const { github, body } = call
  const thread = writableThread(call)
  const added = body.labels ?? body
  for (const name of added) {
    // GitHub creates a label that does not exist yet, in grey.
    if (!findLabel(github.labels, name)) github.labels.push({ name })
    if (!findLabel(thread.labels, name)) thread.labels.push(findLabel(github.labels, name).name)
  }
  return relabelled(github, thread, { added, removed: [] })
}

function removeLabel(call) {
  const thread = writableThread(call)
  const { name } = found(findLabel(thread.labels, call.params.name), 'Label does not exist')
  thread.labels = thread.labels.filter((label) => label !== name)
  return relabelled(call.github, thread, { added: [], removed: [name] })
}

function relabelled(github, thread, change) {
  thread.updatedAt = now()
  github.writes.push({ kind: 'labels', number: thread.number, ...change })
  return { body: thread.labels.map(labelShape) }
}

export const labelRoutes = {
  'GET ~/labels': { answer: (call) => paged(call, call.github.labels, labelShape) },
  'GET ~/labels/{name}': {
    answer: ({ github, params }) => ({ body: found(findLabel(github.labels, params.name)) }),
  },
  'POST ~/labels': { needs: 'pull-requests:write', answer: createLabel },
  'GET ~/issues/{number}/labels': { answer: (call) => paged(call, requestedThread(call).labels, labelShape) },
  'POST ~/issues/{number}/labels': { answer: addLabels },
  'DELETE ~/issues/{number}/labels/{name}': { answer: removeLabel },
}
