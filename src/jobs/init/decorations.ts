// The images and the HTML that a list's entries are decorated with. What one stray entry has is not learnt.
import { formOfPart } from '../../../rules/format/html.js'
import type { Shape } from '../../../rules/format/shape.js'
import { hostOf, isWithin, parseUrl } from '../../../rules/model/identity.js'
import { flatten } from '../../../rules/model/inline.js'
import { usualNames } from './habits.js'
import type { Sample } from './samples.js'
import { HABIT, habitsAmong } from './tally.js'

const MOST_ICONS = 60

/** Anyone can put a picture on GitHub, so there only the very pictures that the list has are safe. */
const isOnGitHub = (url: URL) =>
  ['github.com', 'githubusercontent.com'].some((host) => isWithin(hostOf(url), host))

const isIconAddress = (address: string) => {
  const url = parseUrl(address)
  return url
    ? url.protocol === 'https:' && isOnGitHub(url)
    : /^(?!\/\/)[\w./%+@-]+(?:\?[\w=&]+)?$/.test(address)
}

function iconsOf(samples: readonly Sample[]): string[] {
  const addresses = samples.flatMap(({ entry }) => [...new Set(entry.images)].filter(isIconAddress))
  return habitsAmong(addresses, samples.length, 0).slice(0, MOST_ICONS)
}

function htmlOf(samples: readonly Sample[]): string[] {
  const forms = samples.flatMap(({ entry }) => [
    ...new Set(flatten(entry.syntax.parts).flatMap((part) => formOfPart(part) ?? [])),
  ])
  return habitsAmong(forms, samples.length, HABIT.extra)
}

export function learnDecorations(samples: readonly Sample[]): Pick<Shape, 'icons' | 'html' | 'badges'> {
  const icons = iconsOf(samples)
  const hostsOf = ({ entry: { syntax } }: Sample) =>
    flatten([...syntax.lead, ...syntax.afterName, ...syntax.trailing])
      .flatMap((part) =>
        part.kind === 'image' && !icons.includes(part.url) ? (parseUrl(part.url) ?? []) : [],
      )
      .map(hostOf)
      .filter((host) => !isWithin(host, 'githubusercontent.com'))
  // Never `any`: an image from a stranger's host can be changed after the merge.
  return { icons, html: htmlOf(samples), badges: usualNames(samples, hostsOf) }
}
