import { createHash } from 'node:crypto'

let lastId = 1000

export const nextId = () => ++lastId

/** Ids are given out on first sight, so that a test can add a plain object to any list. */
export const idOf = (record) => (record.id ??= nextId())

/** The id of an account or repository: the same in every run and every letter case. */
export const idOfName = (name) => createHash('sha1').update(name.toLowerCase()).digest().readUInt32BE() >>> 1

export const isBot = (login) => login.endsWith('[bot]')

export const sameName = (a, b) => a.toLowerCase() === b.toLowerCase()
