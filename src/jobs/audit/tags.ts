// A tag stands for a finding or a change in a post, where thousands must fit.
import { createHash } from 'node:crypto'

/** Seven letters and digits, which is 41 bits. */
const LENGTH = 7

/** With their days, they take about two thirds of the 65,536 characters that GitHub allows a body. */
export const MOST_TAGS = 6000

export const tagOf = (...parts: string[]): string =>
  createHash('sha256').update(JSON.stringify(parts)).digest('base64').replace(/\W/g, '').slice(0, LENGTH)

export const splitTags = (joined: string): string[] => joined.match(new RegExp(`\\w{${LENGTH}}`, 'g')) ?? []
