import { writeCommit } from '../git/commits.js'
import { sameName } from './identity.js'
import { daysAgo } from './time.js'

const healthy = () => ({
  archived: false,
  disabled: false,
  private: false,
  fork: false,
  pushedAt: daysAgo(3),
  createdAt: daysAgo(1000),
  stars: 500,
  license: 'MIT',
  homepage: null,
  tags: [],
  files: { 'README.md': '# A project\n\nWhat it does, and how to use it.\n' },
})

/** The list's own repository or a listed project, after any renames; undefined if there is none. */
export function findRepository(github, name) {
  if (sameName(name, github.name)) return listRepository(github)
  const [knownName = name, project] = [...github.projects].find(([key]) => sameName(key, name)) ?? []
  if (project === null) return undefined
  if (!project?.renamedTo) return listedProject(github, knownName, project)
  // What was said of the old name holds for the new one, unless that has a description of its own.
  const { renamedTo, ...facts } = project
  const isDescribed = [github.name, ...github.projects.keys()].some((key) => sameName(key, renamedTo))
  return isDescribed ? findRepository(github, renamedTo) : listedProject(github, renamedTo, facts)
}

function listRepository({ name, branch, store }) {
  const ref = (qualifiedName) => store.ref(qualifiedName)
  return { ...healthy(), name, branch, isList: true, isEmpty: false, ref }
}

const projectTips = new WeakMap()

function listedProject({ store }, name, project) {
  const facts = { ...healthy(), branch: 'main', ...project }
  const isEmpty = Object.keys(facts.files).length === 0
  // `commits` gives each branch its history, oldest first.
  const commits = { [facts.branch]: [{ authoredAt: facts.pushedAt ?? facts.createdAt }], ...facts.commits }
  const refs = [
    ...Object.keys(commits).map((branch) => `refs/heads/${branch}`),
    ...facts.tags.map((tag) => `refs/tags/${tag}`),
  ]

  // A project's commits live unreferenced in the list's store, where no clone will see them.
  function ref(qualifiedName) {
    if (isEmpty || !refs.includes(qualifiedName)) return undefined
    const tips = projectTips.get(store) ?? projectTips.set(store, new Map()).get(store)
    const branch = qualifiedName.startsWith('refs/heads/') ? qualifiedName.slice(11) : facts.branch
    const key = JSON.stringify([name, project, branch])
    const onto = (parents, commit) => [writeCommit(store, { changes: facts.files, parents, ...commit })]
    if (!tips.has(key)) tips.set(key, commits[branch].reduce(onto, [])[0])
    return tips.get(key)
  }
  return { ...facts, name, isList: false, isEmpty, ref }
}

/** The object id that a branch, tag, ref, id or `HEAD` names. */
export function resolveRevision(store, repository, revision = 'HEAD') {
  if (/^[0-9a-f]{40}$/.test(revision)) return store.read(revision) && revision
  if (revision.includes('..')) return undefined
  const name = revision === 'HEAD' ? repository.branch : revision.replace(/^refs\//, '')
  return ['refs/', 'refs/heads/', 'refs/tags/'].map((prefix) => repository.ref(prefix + name)).find(Boolean)
}
