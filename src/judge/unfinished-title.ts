// How authors say "not yet" in a title. A project may be called Draft.js or Wiper, so a mark has to stand apart.
const MARK = String.raw`(?:wip|draft|dnm|work[ -]in[ -]progress|not[ -]ready(?: yet)?)`

const FORMS = [
  String.raw`[[(【]\s*(?:\w+ ?[/,|] ?)?${MARK}(?: ?[/,|] ?\w+| pr| pull request)?\s*[\])】](?!\()`,
  String.raw`^[^\p{L}\p{N}]*${MARK}(?:\s*[:：!|]|\s+[-–—]\s|\s*$)`,
  String.raw`^[^\p{L}\p{N}]*(?:wip|dnm)(?=\s|[-_/](?:add|fix|remov|updat))`,
  String.raw`(?<=\S \S+ )(?:wip|dnm)$`,
  String.raw`\s[-–—|]\s+${MARK}\s*$`,
  String.raw`\b(?:do[ _-]?not|don['’]?t)[ _-]merge\b`,
  '^🚧',
]
const UNFINISHED = new RegExp(FORMS.join('|'), 'iu')

/** The words with which `title` asks not to be merged yet. */
export const unfinishedMark = (title: string): string | undefined => UNFINISHED.exec(title.trim())?.[0].trim()
