import picomatch from 'picomatch'

/** As in `.gitignore`: a folder stands for all that is in it, and a bare name matches at any depth. */
export function globMatcherOf(patterns: readonly string[]): (path: string) => boolean {
  const globs = patterns.flatMap((pattern) => {
    const name = pattern.replace(/\/+$/, '')
    if (name === '' || name === '.') return '**'
    const glob = name.includes('/') ? name.replace(/^\.?\//, '') : `**/${name}`
    return [glob, `${glob}/**`]
  })
  const matches = picomatch(globs, { dot: true, nonegate: true })
  return (path) => matches(path)
}
