// What a valid policy says in vain, since nothing can ever match it.
import { closest } from 'fastest-levenshtein'
import { allBoxesIn, searchAmong } from '../../rules/description/boxes.js'
import { defineMessages, type Evidence } from '../../rules/model/evidence.js'
import { headingKey } from '../../rules/model/heading.js'
import type { List } from '../../rules/model/list.js'
import { quote } from '../../rules/model/phrases.js'
import { isMapping, type Policy } from './policy.js'
import type { Scope } from './scopes.js'

export interface Warning extends Evidence {
  remedy: string
  /** What was to be kept for a person can no longer be told from the rest, so a person decides on all. */
  holds: boolean
  scope: Scope
}

export interface Surroundings {
  /** Of the list and its translations. */
  listPaths: readonly string[]
  list: Pick<List, 'headings'>
  /** Those for pull requests, where they are known. */
  templates?: readonly string[] | undefined
}

interface Value {
  key: string
  value: string
}

const kept = (holds: boolean) => (holds ? ', which it keeps for a person,' : '')

const say = defineMessages({
  noSuchHeading: ({ heading, holds }: { heading: string; holds: boolean }) =>
    `the policy’s section ${quote(heading)}${kept(holds)} fits no heading of the list`,
  noSuchFile: ({ pattern, holds }: { pattern: string; holds: boolean }) =>
    `the policy’s entry ${quote(pattern)} under \`files\`${kept(holds)} fits no file of the list`,
  noHost: ({ key, value }: Value) => `${quote(value)} under \`${key}\` fits no host`,
  blankLabel: ({ key, value }: Value) => `${quote(value)} under \`${key}\` fits no label`,
  noSuchBox: ({ key, value }: Value) => `${quote(value)} under \`${key}\` fits no box of the template`,
})

const keepsForPerson = ({ settings }: Scope) =>
  settings.some(({ section }) => isMapping(section) && section['needs-person'] === true)

function lostScope(scope: Scope, around: Surroundings): Omit<Warning, 'scope'> | undefined {
  const { files, heading } = scope
  const holds = keepsForPerson(scope)
  if (files && !around.listPaths.some(files.fit) && (!heading || holds)) {
    const remedy = 'Name a file that `list` or `translations` names, or take it out.'
    return { ...say.noSuchFile({ pattern: files.pattern, holds }), remedy, holds }
  }
  if (!heading) return undefined
  // A translation goes by the headings of its original.
  const own = around.list.headings.filter(({ file }) => files?.fit(file))
  const texts = (own.length > 0 ? own : around.list.headings).map(({ text }) => text)
  if (texts.some((text) => headingKey(text) === heading.key)) return undefined
  const nearest = texts.length > 0 ? ` The nearest is ${quote(closest(heading.text, texts))}.` : ''
  const remedy = `Spell it as the heading reads, or take it out.${nearest}`
  return { ...say.noSuchHeading({ heading: heading.text, holds }), remedy, holds }
}

interface ValueCheck {
  options: string[]
  isVain: (value: string, around: Surroundings) => boolean
  say: (data: Value) => Evidence
  remedy: string
}

const VALUE_CHECKS: ValueCheck[] = [
  {
    options: ['format.badges', 'format.name-links', 'links.shorteners'],
    isVain: (host) => /^$|^www\.|^\.|[\s/:*]/i.test(host),
    say: say.noHost,
    remedy: 'Write the bare host, such as `example.com`. It covers every name below it.',
  },
  {
    options: ['format.trailing-links'],
    isVain: (label) => label.trim() === '',
    say: say.blankLabel,
    remedy: 'Take it out.',
  },
  {
    options: ['description.must-tick', 'description.must-not-tick'],
    isVain: (part, { templates }) =>
      !!templates && searchAmong(templates.flatMap(allBoxesIn))(part).length === 0,
    say: say.noSuchBox,
    remedy: 'Copy a part of the box’s text from the pull request template.',
  },
]

function vainValues({ keys, settings: [rules] }: Scope, around: Surroundings): Omit<Warning, 'scope'>[] {
  return VALUE_CHECKS.flatMap((check) =>
    check.options.flatMap((option) => {
      const [rule = '', name = ''] = option.split('.')
      const values = isMapping(rules?.[rule]) && rules[rule][name]
      const key = [...keys, 'rules', option].join('.')
      return (Array.isArray(values) ? values.map(String) : [])
        .filter((value) => check.isVain(value, around))
        .map((value) => ({ ...check.say({ key, value }), remedy: check.remedy, holds: false }))
    }),
  )
}

/** Of the policy's own file alone: a preset cannot know which of its sections a list has. */
export const warningsOf = (policy: Policy, around: Surroundings): Warning[] =>
  policy.ownScopes.flatMap((scope) =>
    [lostScope(scope, around) ?? [], vainValues(scope, around)]
      .flat()
      .map((warning) => ({ ...warning, scope })),
  )

export const asNote = ({ saw, remedy }: Warning): string => `Warning: ${saw}. ${remedy}`
