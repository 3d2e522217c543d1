// Links, badges and tags beside the name or behind the description.
import { hostOf, isWithin, parseUrl, repositoryOf } from '../model/identity.js'
import { flatten, isTextLink, plainText, type Inline, type InlineLink } from '../model/inline.js'
import type { MarkdownEntry } from '../model/markdown-entry.js'
import { isGitHubLabel } from '../model/skeleton.js'
import { sayOfFormat as say, type Faults } from './messages.js'
import { isIcon, type Shape } from './shape.js'

function isOn(hosts: 'any' | string[], text: string): boolean {
  const url = parseUrl(text)
  return hosts === 'any' || (url !== undefined && hosts.some((host) => isWithin(hostOf(url), host)))
}

/** Chinese and Japanese set no space behind their marks. */
const WIDE_MARK = /[。！？]$/
const WORKFLOW_BADGE = /^\/[^/]+\/[^/]+\/(?:actions\/)?workflows\/[^?#]+\/badge\.svg$/

/** Anyone can put any picture on GitHub, so only a workflow's own badge is one. */
function isUpload(text: string): boolean {
  const url = parseUrl(text)
  if (!url || !isWithin(hostOf(url), 'github.com')) return false
  return repositoryOf(text) === undefined || !WORKFLOW_BADGE.test(url.pathname)
}

export function* badgeFaults(parts: readonly Inline[], shape: Shape): Faults {
  for (const part of flatten(parts)) {
    if (part.kind !== 'image' || shape.badges === 'any' || isIcon(part.url, shape)) continue
    if (!isOn(shape.badges, part.url) || isUpload(part.url)) yield say.image({ url: part.url })
  }
}

export function* afterNameFaults(parts: readonly Inline[], shape: Shape): Faults {
  for (const link of parts.filter(isTextLink)) {
    if (!isOn(shape['name-links'], link.url))
      yield say.linkAfterName({ label: link.text, host: parseUrl(link.url)?.hostname })
  }
  yield* badgeFaults(parts, shape)
}

const isExactRepository = ({ url }: InlineLink) => {
  const name = repositoryOf(url)
  return name !== undefined && url === `https://github.com/${name}`
}

function* trailingLinkFaults(links: readonly InlineLink[], labels: Shape['trailing-links']): Faults {
  for (const [at, link] of links.entries()) {
    const isPlain = link.children.every((child) => child.kind === 'text')
    if (labels !== 'any' && !(isPlain && labels.includes(link.text))) {
      yield say.trailingLink({ label: link.text })
    } else if (isGitHubLabel(link.text) && !isExactRepository(link)) {
      yield say.looseGitHubLink({ url: link.url })
    } else if (links.findIndex((other) => other.text === link.text) < at) {
      yield say.repeatedLink({ label: link.text })
    }
  }
}

export function* trailingFaults({ description, trailing: parts }: MarkdownEntry, shape: Shape): Faults {
  const [first] = parts
  if (
    first &&
    !(first.kind === 'text' && first.text.startsWith(' ')) &&
    !WIDE_MARK.test(plainText(description))
  )
    yield say.noSpaceAfterDescription()
  if (!shape['trailing-brackets'] && parts.some((part) => part.kind === 'text' && part.text.trim() !== '')) {
    yield say.trailingBrackets()
  }
  for (const { kind, text } of parts)
    if (kind === 'code' && !shape['trailing-tags']) yield say.trailingTag({ text })
  yield* trailingLinkFaults(parts.filter(isTextLink), shape['trailing-links'])
  yield* badgeFaults(parts, shape)
}
