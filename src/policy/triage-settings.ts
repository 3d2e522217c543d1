import * as z from 'zod'

export const triageSettings = z.strictObject({})
