// A paper or a video has one identifier and many addresses: its abstract, its PDF, each version, a short form.

/** Each pattern is for a host, path and query, and its group is the identifier. */
const WORKS: [page: string, spellings: RegExp][] = [
  [
    'arxiv.org/abs/',
    /^(?:(?:export\.)?arxiv\.org\/(?:abs|pdf|html)\/|(?:dx\.)?doi\.org\/10\.48550\/arxiv\.)(\d{4}\.\d{4,5}|[a-z.-]+\/\d{7})(?:v\d+)?(?:\.pdf)?(?:\?|$)/i,
  ],
  [
    'biorxiv.org/content/',
    /^biorxiv\.org\/content\/(10\.\d+\/[\d.]*\d)(?:v\d+)?(?:\.(?:full|abstract))?(?:\.pdf)?(?:\?|$)/,
  ],
  ['openreview.net/forum?id=', /^openreview\.net\/(?:forum|pdf)\?id=([\w-]+)/],
  ['aclanthology.org/', /^aclanthology\.org\/([\w.-]+?\d)(?:\.pdf)?$/],
  ['doi.org/', /^(?:dx\.)?doi\.org\/(10\..+)$/],
  [
    'youtube.com/watch?v=',
    /^(?:youtu\.be\/|(?:m\.)?youtube\.com\/(?:watch\?(?:.*&)?v=|(?:shorts|live|embed)\/))(?!videoseries|live_stream)([\w-]{11})(?:[?&]|$)/,
  ],
]

/** The one address of the work at `address`, which has no scheme, `www` or last slash. */
export function workAt(address: string): string | undefined {
  for (const [page, spellings] of WORKS) {
    const id = spellings.exec(address)?.[1]
    if (id) return page + id
  }
  return undefined
}
