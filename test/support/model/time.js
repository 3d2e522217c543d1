/** GitHub's timestamps have no milliseconds. */
export const timestamp = (date) => (date ? new Date(date).toISOString().replace(/\.\d+Z$/, 'Z') : null)

export const now = () => timestamp(new Date())

export const daysAgo = (days) => timestamp(Date.now() - days * 86_400_000)

/** Pull requests or issues in order of `createdAt` or `updatedAt`; their numbers settle ties. */
export function inOrderOf(field, records, { descending }) {
  const oldestFirst = records.toSorted(
    (a, b) => new Date(a[field]) - new Date(b[field]) || a.number - b.number,
  )
  return descending ? oldestFirst.reverse() : oldestFirst
}
