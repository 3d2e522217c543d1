// An API may answer 200 and put its 404 into the body. One that only wants a key or a parameter is alive.
import * as z from 'zod'

const SAYS_GONE =
  /^(?:404|410|50[0234])\b|^(?:(?:page|route|resource|endpoint|url|file|site|app(?:lication)?) )?not[ _]?found\W*$/i

const said = z.union([z.string(), z.number()]).optional().catch(undefined)
const verdicts = z.object({
  status: said,
  statusCode: said,
  code: said,
  error: said,
  message: said,
  detail: said,
})
const reply = z.object({ error: verdicts })

export function isErrorInJson(text: string): boolean {
  try {
    const json: unknown = JSON.parse(text)
    const fields = [verdicts.safeParse(json).data, reply.safeParse(json).data?.error]
    return fields.some((some) => Object.values(some ?? {}).some((value) => SAYS_GONE.test(String(value))))
  } catch {
    return false
  }
}
