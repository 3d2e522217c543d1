import { expect, test } from 'vitest'
import { locate } from '../../../../src/code/review/quotes.js'
import { rowsOfPatch } from '../../../../src/code/review/rows.js'

const rows = rowsOfPatch(
  '@@ -1,3 +1,5 @@\n if ready:\n-    check(user)\n+    go(1)\n+    stop()\n+    go(1)\n }',
)

test.each([
  ['an exact quote', 'stop()', 3, 3],
  ['a miscounted line', 'stop()', 90, 3],
  ['the nearer of two places', 'go(1)', 5, 4],
  ['other spacing', 'go( 1 )', 2, 2],
  ['copied labels and signs', '[L2] +    go(1)\n[L3] +    stop()', 3, 3],
  ['backticks', '`stop()`', 3, 3],
  ['lines on both sides of a removed one', 'if ready:\n    go(1)', 1, 1],
  ['removed code', '-    check(user)', 2, 2],
  ['invented code', 'launch()', 2, undefined],
  ['real lines that are not neighbours', 'if ready:\nstop()', 1, undefined],
  ['punctuation alone', '}', 5, undefined],
  ['nothing', ' ', 1, undefined],
])('%s', (_, quote, claimed, line) => {
  expect(locate(quote, rows, claimed)?.line).toBe(line)
})
