import { RunError } from '../run-error.js'

/** `wanted` among `names`: as written if it is there, or else in another letter case. */
export const findName = (names: readonly string[], wanted: string): string | undefined =>
  names.find((name) => name === wanted) ?? names.find((name) => name.toLowerCase() === wanted.toLowerCase())

/** The list that a policy without `list` means, among the names in the repository's root. */
export function defaultListName(rootNames: readonly string[]): string {
  const name = ['README.md', 'README.markdown', 'README']
    .map((wanted) => findName(rootNames, wanted))
    .find(Boolean)
  if (name) return name
  throw new RunError(
    'The repository has no README.md in its root. Name the list file under `list` in the policy.',
  )
}

/** A list's bytes as text, byte order mark included; `undefined` where they are not UTF-8. */
export function decodeList(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes)
  } catch {
    return undefined
  }
}
