// What a reader would see of a page, and what it would load.
import { Parser } from 'htmlparser2'
import type { WebPage } from './page.js'

const tags = (names: string) => new Set(names.split(' '))
const UNSEEN = tags('style noscript template svg dialog select textarea')
const AROUND = tags('nav footer aside')
const QUOTED = tags('pre code samp kbd blockquote q')
const INLINE = tags('a b i u em strong span small font mark abbr sup sub wbr code samp kbd q')
const LOADING = tags('script iframe frame link')
const HIDING_STYLE = /display\s*:\s*none/i
const DESCRIBES = /^(?:og:|twitter:)?description$/i
const UNTYPED = /^(?:hidden|submit|button|image|reset|checkbox|radio|search)$/i
const CAPTCHA_WIDGET =
  /(?:^| )(?:g-recaptcha|h-captcha|cf-turnstile|smart-captcha|frc-captcha|geetest_\w+)(?: |$)/
const DOWNLOAD = /\.(?:tar|tgz|gz|xz|bz2|zip|7z|jar|deb|rpm|dmg|exe|iso|pdf)$/i
/** Each tag costs the parser as many steps as it lies deep, so reading stops here. */
const DEEPEST = 500
/** A page that says this much is no notice, whatever follows. */
const ENOUGH_TEXT = 20_000

type Part = 'unseen' | 'script' | 'title' | 'around' | 'quoted' | 'link' | 'prose'

function partOf(tag: string, attributes: Record<string, string>, parent: Part): Part {
  if (parent === 'unseen' || UNSEEN.has(tag)) return 'unseen'
  if (tag === 'script' || tag === 'title') return tag
  // A page often hides all of itself until its script has run.
  const mayHide = tag !== 'html' && tag !== 'body'
  if (mayHide && ('hidden' in attributes || HIDING_STYLE.test(attributes.style ?? ''))) return 'unseen'
  if (parent === 'around' || AROUND.has(tag)) return 'around'
  if (parent === 'quoted' || QUOTED.has(tag)) return 'quoted'
  return tag === 'a' ? 'link' : parent
}

const tidy = (text: string) => text.replace(/\s+/g, ' ').trim()

/** What a tag says of the page by its attributes. */
function noteTag(page: WebPage, tag: string, attributes: Partial<Record<string, string>>): void {
  const { src, href = '', content, action, type = 'text' } = attributes
  const address = LOADING.has(tag) && (src ?? (attributes.rel === 'stylesheet' && href))
  if (address) page.loads.push(address)
  if (address && tag === 'script') page.programs.push(address)
  if (tag === 'a' && DOWNLOAD.test(href)) page.hasDownloads = true
  if (tag === 'html' && attributes['data-adblockkey']) page.hasParkingKey = true
  if (tag === 'body' && attributes.onload) page.scripts.push(attributes.onload)
  if (tag === 'input' && !UNTYPED.test(type)) page.fields++
  if (CAPTCHA_WIDGET.test(attributes.class ?? '') && attributes['data-size'] !== 'invisible')
    page.captcha ??= 'widget'
  if (/captcha/i.test((tag === 'img' ? src?.slice(0, 200) : action) ?? '')) page.captcha = 'typed'
  if (tag !== 'meta') return
  if (DESCRIBES.test(attributes.name ?? attributes.property ?? '')) page.description ||= tidy(content ?? '')
  if (attributes['http-equiv']?.toLowerCase() === 'refresh') page.refresh ??= content
}

export function readPage(html: string): WebPage {
  const page: WebPage = {
    title: '',
    heading: '',
    headings: [],
    blocks: [],
    length: 0,
    fields: 0,
    loads: [],
    programs: [],
    scripts: [],
  }
  const open: { part: Part; rank: number }[] = []
  const here = () => open.at(-1) ?? { part: 'prose' as const, rank: Infinity }
  let [text, headingRank] = ['', Infinity]

  function endBlock() {
    const [{ part, rank }, block] = [here(), tidy(text)]
    text = ''
    if (!block) return
    if (part === 'script') page.scripts.push(block)
    else if (part === 'title') page.title ||= block
    else page.blocks.push(block)
    if (rank <= 2) page.headings.push(block)
    if (rank < headingRank) [page.heading, headingRank] = [block, rank]
  }

  const parser = new Parser({
    onopentag(tag, attributes) {
      if (!INLINE.has(tag)) endBlock()
      const part = partOf(tag, attributes, here().part)
      open.push({ part, rank: /^h[1-6]$/.test(tag) ? Number(tag[1]) : here().rank })
      if (open.length > DEEPEST || page.length > ENOUGH_TEXT) parser.pause()
      if (tag === 'textarea' && !attributes.name?.includes('captcha')) page.fields++
      if (part === 'unseen') return
      noteTag(page, tag, attributes)
    },
    ontext(piece) {
      const { part } = here()
      if (part === 'prose' || part === 'quoted') page.length += tidy(piece).length
      if (part === 'quoted') text += '“”'
      else if (part !== 'unseen' && part !== 'around') text += piece
    },
    onclosetag(tag) {
      if (!INLINE.has(tag)) endBlock()
      open.pop()
    },
  })
  parser.end(html)
  endBlock()
  return page
}
