// Handlers for `sites`, which maps a host name to what it answers.
const HTML = { 'content-type': 'text/html; charset=utf-8' }

export const answers =
  (status, headers = {}, body = '') =>
  (_request, response) =>
    response.writeHead(status, { ...HTML, ...headers }).end(body)

export const serves = (html) => answers(200, {}, html)

export const healthy = serves('<!doctype html><title>A project</title><h1>A project</h1>')

/** Any other path is healthy. */
export const byPath = (routes) => (request, response) => (routes[request.url] ?? healthy)(request, response)

/** The last one answers from then on. */
export const inTurn =
  (...handlers) =>
  (request, response) =>
    (handlers.length > 1 ? handlers.shift() : handlers[0])(request, response)
