// The page's files, and the few things that it may ask for.
import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import { Hono, type Context } from 'hono'
import { bodyLimit } from 'hono/body-limit'
import { streamSSE } from 'hono/streaming'
import * as z from 'zod'
import { amendmentSchema } from '../approval/decision.js'
import { RunError } from '../run-error.js'
import { explainFailure } from './explain.js'
import { guard, pageHeaders, type Door } from './guard.js'
import type { Inbox } from './inbox.js'
import { choiceSchema } from './queued-decision.js'

const MOST_BYTES = 16 * 2 ** 20
/** What changes within this time goes out together. */
const UPDATE_GAP_MS = 40

const FILES = {
  '': ['inbox.html', 'text/html'],
  'inbox.js': ['inbox.js', 'text/javascript'],
  'inbox.css': ['inbox.css', 'text/css'],
  'inbox.svg': ['inbox.svg', 'image/svg+xml'],
} as const

const BODIES = {
  decisions: z.object({ changes: z.array(z.object({ pull: z.int(), choice: choiceSchema.nullable() })) }),
  preview: z.object({ pull: z.int(), head: z.string(), amendment: amendmentSchema }),
  apply: z.object({ ids: z.array(z.string()) }),
}

async function bodyOf<T>({ req }: Context, schema: z.ZodType<T>): Promise<T> {
  const { data, error } = schema.safeParse(await req.json().catch(() => undefined))
  if (!error) return data
  const [issue] = error.issues
  throw new RunError(`The ${String(issue?.path.at(-1) ?? 'request')} is not valid: ${issue?.message ?? ''}.`)
}

const follow = (context: Context, { board }: Inbox) =>
  streamSSE(context, async (stream) => {
    const left = new AbortController()
    stream.onAbort(() => left.abort())
    for (let revision = 0; ;) {
      const update = await board.after(revision, left.signal).catch(() => undefined)
      if (!update) return
      await stream.writeSSE({ data: JSON.stringify(update) })
      revision = update.revision
      await sleep(UPDATE_GAP_MS)
    }
  })

export function inboxRoutes(inbox: Inbox, door: Door): Hono {
  const page = new Hono()
  // The bundler puts the page's files beside the bundle.
  const folder = dirname(fileURLToPath(import.meta.url))
  for (const [route, [name, type]] of Object.entries(FILES)) {
    const text = readFileSync(join(folder, name), 'utf8')
    page.get(`/${route}`, (context) => context.body(text, 200, { 'content-type': `${type}; charset=utf-8` }))
  }
  page.get('/events', (context) => follow(context, inbox))

  const answer = (route: string, work: (context: Context) => unknown) =>
    page.post(route, async (context) =>
      context.json((await work(context)) ?? { revision: inbox.board.revision }),
    )
  answer('/decisions', async (context) => inbox.choose((await bodyOf(context, BODIES.decisions)).changes))
  answer('/preview', async (context) => inbox.preview(await bodyOf(context, BODIES.preview)))
  answer('/plan', () => inbox.plan())
  answer('/apply', async (context) => inbox.apply((await bodyOf(context, BODIES.apply)).ids))
  answer('/stop', () => void inbox.stop())
  answer('/dismiss', () => inbox.dismissResults())
  answer('/refresh', () => inbox.refresh())

  const tooLarge = (context: Context) => context.json({ error: 'The request is over 16 MB.' }, 413)
  const app = new Hono({ strict: false })
  app
    .use(pageHeaders, guard(door), bodyLimit({ maxSize: MOST_BYTES, onError: tooLarge }))
    .route('/:secret', page)
    .onError((error, context) =>
      context.json({ error: explainFailure(error) }, error instanceof RunError ? 422 : 500),
    )
  return app
}
