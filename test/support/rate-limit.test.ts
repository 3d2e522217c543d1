import { expect, test } from 'vitest'
import { pointsOf } from './rate-limit.js'

test.each([
  ['no connection', '{ viewer { login } }', 1],
  ['nested ones', '{ a(first: 100) { b(first: $size) { c(last: 60) { id } } } }', 51],
  ['a fragment', '{ a(first: 100) { ...F } } fragment F on T { b(first: 1) { id } c(first: 1) { id } }', 2],
])('a query with %s costs what GitHub would ask', (_what, query, points) => {
  expect(pointsOf({ query, variables: { size: 50 } })).toBe(points)
})
