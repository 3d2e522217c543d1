/** The default of each input in action.yml. The demo has no YAML library, and the file is kept this plain. */
export function inputDefaults(manifest) {
  const [, section] = /^inputs:\n((?:(?:[ #].*)?\n)*)/m.exec(manifest)
  const inputs = section.matchAll(/^ {2}([\w-]+):.*\n((?:(?: {3}.*)?\n)*)/gm)
  return Object.fromEntries(
    [...inputs].map(([, name, fields]) => {
      const value = /^ {4}default: *(['"]?)(.*)\1$/m.exec(fields)?.[2] ?? ''
      return [name, value.includes('${{') ? '' : value]
    }),
  )
}

/** GITHUB_OUTPUT holds `name=value` lines, and `name<<delimiter` blocks. */
export function parseOutputs(text) {
  const outputs = text.matchAll(/^([\w-]+)(?:=(.*)|<<(.+)\r?\n([^]*?)\r?\n\3)$/gm)
  return Object.fromEntries([...outputs].map(([, name, line, , block]) => [name, line ?? block]))
}
