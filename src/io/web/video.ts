// YouTube answers 200 for any video, even one that was taken down. Its oEmbed service tells the truth.
import { identityOf } from '../../../rules/model/identity.js'

/** Where to ask about a video, if `url` is one. */
export function oEmbedOf(url: URL): URL | undefined {
  const { page } = identityOf(url.href)
  if (!/^youtube\.com\/watch\?v=[\w-]{11}$/.test(page)) return undefined
  const query = new URLSearchParams({ url: `https://www.${page}`, format: 'json' })
  return new URL(`${url.protocol}//www.youtube.com/oembed?${query.toString()}`)
}
