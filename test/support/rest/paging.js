/** A reply with one page of `items`, and the Link header that leads to the others. */
export function paged({ github, request, query }, items, shape = (item) => item) {
  const size = Math.min(Number(query.per_page ?? 30), 100)
  const page = Number(query.page ?? 1)
  const last = Math.ceil(items.length / size)
  const relations = {
    ...(page > 1 && { prev: page - 1, first: 1 }),
    ...(page < last && { next: page + 1, last }),
  }
  const link = Object.entries(relations)
    .map(
      ([rel, page]) =>
        `<${github.apiUrl}${request.path}?${new URLSearchParams({ ...query, page })}>; rel="${rel}"`,
    )
    .join(', ')
  return { headers: link ? { link } : {}, body: items.slice((page - 1) * size, page * size).map(shape) }
}
