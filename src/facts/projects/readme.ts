/** The README among `files`, which come in the forge's order. A translation, such as `README.de.md`, comes last. */
export function readmeAmong(files: readonly string[]): string | undefined {
  const readmes = files.filter((file) => /(?:^|\/)readme(?:\.[^/]*)?$/i.test(file))
  return readmes.find((file) => /readme(?:\.\w+)?$/i.test(file)) ?? readmes[0]
}
