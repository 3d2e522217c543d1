// YouTube answers 200 for any video, even one that was taken down. Its oEmbed service tells the truth.
import { hostOf } from '../../../rules/model/identity.js'

function videoIdOf(url: URL): string | null | undefined {
  const host = hostOf(url)
  if (host === 'youtu.be') return url.pathname.slice(1)
  if (!/^(?:m\.)?youtube\.com$/.test(host)) return undefined
  return url.pathname === '/watch'
    ? url.searchParams.get('v')
    : /^\/(?:shorts|live|embed)\/([^/]+)/.exec(url.pathname)?.[1]
}

/** Where to ask about a video, if `url` is one. */
export function oEmbedOf(url: URL): URL | undefined {
  const id = videoIdOf(url) ?? ''
  if (!/^[\w-]{11}$/.test(id) || id === 'videoseries' || id === 'live_stream') return undefined
  const query = new URLSearchParams({ url: `https://www.youtube.com/watch?v=${id}`, format: 'json' })
  return new URL(`${url.protocol}//www.youtube.com/oembed?${query.toString()}`)
}
