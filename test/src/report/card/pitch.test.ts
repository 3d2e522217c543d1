import { expect, test } from 'vitest'
import { pitchOf } from '../../../../src/report/card/pitch.js'

const TEMPLATE = '## Why?\n\nTell us **why** it belongs:\n\n- [ ] I read the guide\n'

test.each([
  ['the template’s lines', 'Tell us why it belongs\r\n\r\nIt rakes.\r\n- [X] I read the guide', 'It rakes.'],
  [
    'comments, headings and other boxes',
    '<!-- Say why -->\n### Summary\nIt rakes.\n- [ ] Tested',
    'It rakes.',
  ],
  [
    'markup',
    '- **Rake** ![shot](https://a.example/a.png) is [fast](https://a.example/).<br>',
    'Rake is fast.',
  ],
  ['anything, where there are no words of its own', TEMPLATE, ''],
  ['the end of a long one', 'x'.repeat(70_000), `${'x'.repeat(280)}…`],
])('a pitch is without %s', (_, body, pitch) => {
  expect(pitchOf(body, [TEMPLATE])).toBe(pitch)
})
