import * as z from 'zod'

export const reviewSettings = z.strictObject({})
