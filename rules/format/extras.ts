// Links, badges and tags beside the name or behind the description.
import { hostOf, isWithin, parseUrl, repositoryOf } from '../model/identity.js'
import { flatten, isTextLink, type Inline, type InlineLink } from '../model/inline.js'
import { isGitHubLabel } from '../model/markdown-entry.js'
import { quote } from '../model/phrases.js'
import type { Shape } from './shape.js'

function isOn(hosts: 'any' | string[], text: string): boolean {
  const url = parseUrl(text)
  return hosts === 'any' || (url !== undefined && hosts.some((host) => isWithin(hostOf(url), host)))
}

/** Any repository can serve any picture, so on GitHub only a workflow's own badge is one. */
const isUpload = (url: string) =>
  repositoryOf(url) !== undefined &&
  !/^https:\/\/[^/]+\/[^/]+\/[^/]+\/(?:actions\/)?workflows\/[^?#]+\/badge\.svg(?:[?#]|$)/.test(
    new URL(url).href,
  )

export function* badgeFaults(parts: readonly Inline[], shape: Shape): Generator<string> {
  for (const part of flatten(parts)) {
    if (part.kind !== 'image' || shape.badges === 'any') continue
    if (!isOn(shape.badges, part.url) || isUpload(part.url))
      yield `the line holds the image ${quote(part.url)}`
  }
}

export function* afterNameFaults(parts: readonly Inline[], shape: Shape): Generator<string> {
  for (const link of parts.filter(isTextLink)) {
    if (!isOn(shape['name-links'], link.url)) yield `the link ${quote(link.text)} follows the name`
  }
  yield* badgeFaults(parts, shape)
}

const isExactRepository = ({ url }: InlineLink) => {
  const name = repositoryOf(url)
  return name !== undefined && url === `https://github.com/${name}`
}

function* trailingLinkFaults(
  links: readonly InlineLink[],
  labels: Shape['trailing-links'],
): Generator<string> {
  for (const [at, link] of links.entries()) {
    const isPlain = link.children.every((child) => child.kind === 'text')
    if (labels !== 'any' && !(isPlain && labels.includes(link.text))) {
      yield `the link ${quote(link.text)} may not follow the description`
    } else if (isGitHubLabel(link.text) && !isExactRepository(link)) {
      yield `the GitHub link is ${quote(link.url)}, not https://github.com/owner/repo`
    } else if (links.findIndex((other) => other.text === link.text) < at) {
      yield `the link ${quote(link.text)} appears twice`
    }
  }
}

export function* trailingFaults(parts: readonly Inline[], shape: Shape): Generator<string> {
  const [first] = parts
  if (first && !(first.kind === 'text' && first.text.startsWith(' ')))
    yield 'no space follows the description'
  if (!shape['trailing-brackets'] && parts.some((part) => part.kind === 'text' && part.text.trim() !== '')) {
    yield 'the links behind the description stand in brackets'
  }
  if (!shape['trailing-tags'] && parts.some((part) => part.kind === 'code'))
    yield 'a tag follows the description'
  yield* trailingLinkFaults(parts.filter(isTextLink), shape['trailing-links'])
  yield* badgeFaults(parts, shape)
}
