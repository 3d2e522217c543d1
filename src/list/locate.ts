/** `wanted` among `names`: as written if it is there, or else in another letter case. */
export const findName = (names: readonly string[], wanted: string): string | undefined =>
  names.find((name) => name === wanted) ?? names.find((name) => name.toLowerCase() === wanted.toLowerCase())

/** What a policy without `list` means: the first of these that is there, in whatever letter case. */
export const README_PATHS = ['', '.github/', 'docs/'].flatMap((folder) =>
  ['README.md', 'README.markdown', 'README'].map((name) => folder + name),
)

/** A list's bytes as text, byte order mark included; `undefined` where they are not UTF-8. */
export function decodeList(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes)
  } catch {
    return undefined
  }
}

/** A pull request template, wherever GitHub looks for one. */
export const isTemplate = (path: string): boolean =>
  /^(?:\.github\/|docs\/)?pull_request_template(?:\.\w+|\/[^/]+)?$/i.test(path)
