export const sampleList = `# Awesome Gardening Software

> Tools for people who grow things.

## Contents

- [Irrigation](#irrigation)
- [Planning](#planning)
- [Sensors](#sensors)

## Irrigation

- [Dewpoint](https://github.com/mossworks/dewpoint) - Waters the beds when the forecast is dry.
- [Hosepipe](https://github.com/fernhollow/hosepipe) - Schedules valves from the command line.
- [Trickle](https://github.com/loamlabs/trickle) - Sizes drip lines for any slope.

## Planning

- [Almanac](https://github.com/thistledown/almanac) - Sowing dates for your latitude.
- [Plotter](https://plotter.example.com) - Draws beds to scale. [GitHub](https://github.com/hedgerow/plotter)
- [Rotate](https://github.com/fallowfield/rotate) - Plans crop rotation over several years.

## Sensors

- [Frostbell](https://github.com/coldframe/frostbell) - Rings before the first frost.
- [Mudmeter](https://github.com/wormcast/mudmeter) - Logs soil moisture from cheap probes.
- [Sundial](https://github.com/trellisworks/sundial) - Maps light and shade through the day.

## Contributing

Add one project per pull request, in alphabetical order:

\`\`\`markdown
- [Name](https://github.com/owner/repo) - What it does.
\`\`\`

## License

Dedicated to the public domain under CC0.
`

export function entryLine(name, options = {}) {
  const slug = name.toLowerCase().replace(/[^a-z0-9]+/g, '-')
  const { url = `https://github.com/seedlings/${slug}`, description = 'Helps a garden grow.' } = options
  return `- [${name}](${url}) - ${description}`
}

/** Inserts `line` after the first line of `text` that contains `anchor`. */
export function insertAfter(text, anchor, line) {
  const lines = text.split('\n')
  const index = lines.findIndex((candidate) => candidate.includes(anchor))
  if (index === -1) throw new Error(`No line contains ${anchor}`)
  return lines.toSpliced(index + 1, 0, line).join('\n')
}

/** The sample list with `size` entries in all, still in alphabetical order. */
export function growList(size) {
  const lastEntries = ['[Trickle]', '[Rotate]', '[Sundial]']
  const names = Array.from({ length: size - 9 }, (_, index) => `Weed ${String(index + 1).padStart(5, '0')}`)
  return lastEntries.reduce((text, anchor, category) => {
    const lines = names
      .filter((_, index) => index % lastEntries.length === category)
      .map((name) => entryLine(name))
    return lines.length > 0 ? insertAfter(text, anchor, lines.join('\n')) : text
  }, sampleList)
}
