import { expect, test } from 'vitest'
import { identityOf } from '../../../rules/model/identity.js'

const isSame = (a, b) => identityOf(`https://${a}`).page === identityOf(`https://${b}`).page

test.each([
  ['arxiv.org/abs/2310.12345', 'arxiv.org/pdf/2310.12345v3.pdf', true],
  ['arxiv.org/abs/2310.12345', 'doi.org/10.48550/arXiv.2310.12345', true],
  ['arxiv.org/abs/hep-th/9901001', 'www.arxiv.org/pdf/hep-th/9901001v1/', true],
  ['arxiv.org/abs/2310.1234', 'arxiv.org/abs/2310.12345', false],
  [
    'www.biorxiv.org/content/10.1101/2020.01.02.123456v1',
    'biorxiv.org/content/10.1101/2020.01.02.123456v2.full.pdf',
    true,
  ],
  ['openreview.net/forum?id=aB3', 'openreview.net/pdf?id=aB3', true],
  ['aclanthology.org/2020.acl-main.1/', 'aclanthology.org/2020.acl-main.1.pdf', true],
  ['doi.org/10.1000/182', 'dx.doi.org/10.1000/182', true],
  ['youtu.be/abcdefghijk?si=x', 'www.youtube.com/watch?list=PL1&v=abcdefghijk', true],
  ['youtu.be/abcdefghijk', 'youtu.be/Abcdefghijk', false],
  ['youtube.com/embed/videoseries?list=A', 'youtube.com/embed/videoseries?list=B', false],
])('%s and %s are one work: %s', (a, b, expected) => {
  expect(isSame(a, b)).toBe(expected)
})
