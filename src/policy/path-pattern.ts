// How a policy names files: by path or by glob, in any letter case.

export type PathTest = (path: string) => boolean

export const isGlob = (pattern: string): boolean => /[*?[{]/.test(pattern)

export const asPath = (pattern: string): string => pattern.replaceAll('\\', '/').replace(/^\.?\//, '')

export const isPath =
  (pattern: string): PathTest =>
  (path) =>
    path.toLowerCase() === asPath(pattern).toLowerCase()

/** The library is loaded only for a glob. A file's name may itself look like one. */
export async function pathTestOf(pattern: string): Promise<PathTest> {
  if (!isGlob(pattern)) return isPath(pattern)
  const { default: picomatch } = await import('picomatch')
  const fits = picomatch(asPath(pattern), { dot: true, nocase: true, nonegate: true })
  return (path) => isPath(pattern)(path) || fits(path)
}
