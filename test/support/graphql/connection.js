import { Refusal } from '../model/failures.js'

const MAX_PAGE_SIZE = 100

const cursorAt = (index) => btoa(`cursor:${index}`)
const indexAt = (cursor) => Number(atob(cursor).split(':')[1])

/** One page of `items`. Only the items on that page are turned into nodes. */
export function connection(items, { first, last, after, before }, toNode = (item) => item) {
  const size = first ?? last
  if (size > MAX_PAGE_SIZE) {
    const message = `Requesting ${size} records on the connection exceeds the limit of ${MAX_PAGE_SIZE} records.`
    throw new Refusal(422, message, { type: 'EXCESSIVE_PAGINATION' })
  }
  let start = after ? indexAt(after) + 1 : 0
  let end = before ? indexAt(before) : items.length
  if (Number.isInteger(first)) end = Math.min(end, start + first)
  if (Number.isInteger(last)) start = Math.max(start, end - last)

  function nodes() {
    if (Number.isInteger(size)) return items.slice(start, end).map((item) => toNode(item))
    const message = 'You must provide a `first` or `last` value to properly paginate the connection.'
    throw new Refusal(422, message, { type: 'MISSING_PAGINATION_BOUNDARIES' })
  }

  return {
    totalCount: items.length,
    nodes,
    edges: () => nodes().map((node, offset) => ({ node, cursor: cursorAt(start + offset) })),
    pageInfo: {
      hasPreviousPage: start > 0,
      hasNextPage: end < items.length,
      startCursor: start < end ? cursorAt(start) : null,
      endCursor: start < end ? cursorAt(end - 1) : null,
    },
  }
}
