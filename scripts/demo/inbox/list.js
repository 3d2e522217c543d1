// The list of the inbox's demo, and the words that its projects are made of.
export const SECTIONS = {
  Composting: {
    listed: ['Blackgold', 'Heapster', 'Leafmould', 'Turnover', 'Wormery'],
    stems: ['Humus', 'Mulch', 'Peel', 'Rot', 'Worm'],
    deeds: [
      'Tracks the heat of a compost heap',
      'Balances greens and browns in a compost bin',
      'Says when to turn the heap',
      'Logs the scraps that a worm bin eats',
    ],
  },
  Harvest: {
    listed: ['Bushel', 'Glut', 'Larder', 'Ripen', 'Trug'],
    stems: ['Basket', 'Crate', 'Jam', 'Pick', 'Yield'],
    deeds: [
      'Weighs each harvest and charts the yield',
      'Predicts when fruit is ripe to pick',
      'Shares a surplus harvest with neighbours',
      'Keeps stock of jars and stored fruit',
    ],
  },
  Irrigation: {
    listed: ['Cistern', 'Dewpoint', 'Hosepipe', 'Soaker', 'Trickle'],
    stems: ['Aqua', 'Drip', 'Mist', 'Rain', 'Valve'],
    deeds: [
      'Opens water valves by the forecast',
      'Sizes drip lines and pumps',
      'Finds leaks in a watering system',
      'Rations the water in a rain barrel',
    ],
  },
  Pests: {
    listed: ['Aphidex', 'Blightwatch', 'Ladybird', 'Netting', 'Scarecrow'],
    stems: ['Beetle', 'Gnat', 'Mildew', 'Slug', 'Weevil'],
    deeds: [
      'Names a pest from a photo of the leaf',
      'Warns of blight and mildew nearby',
      'Counts the insects on a sticky trap',
      'Suggests predators for common pests',
    ],
  },
  Planning: {
    listed: ['Almanac', 'Companion', 'Fallow', 'Plotter', 'Rotate'],
    stems: ['Acre', 'Bed', 'Furrow', 'Plot', 'Season'],
    deeds: [
      'Plans crop rotation over several years',
      'Draws beds and paths to scale',
      'Makes a sowing calendar for your latitude',
      'Lays out companion plants in a bed',
    ],
  },
  Sensors: {
    listed: ['Frostbell', 'Gauge', 'Mudmeter', 'Sundial', 'Windsock'],
    stems: ['Chill', 'Loam', 'Lux', 'Probe', 'Thermo'],
    deeds: [
      'Reads soil moisture from cheap probes',
      'Sends greenhouse temperature over radio',
      'Maps light and shade with a sensor',
      'Calibrates soil acidity probes',
    ],
  },
}

export const lineOf = ({ name, url, description }) => `- [${name}](${url}) - ${description}`

const LISTED_MANNERS = [
  '',
  ', season by season',
  ' with little set-up',
  ' for small gardens',
  ' on any device',
]

export const listedIn = (section) =>
  SECTIONS[section].listed.map((name, at) => ({
    name,
    url: `https://github.com/${name.toLowerCase()}-dev/${name.toLowerCase()}`,
    description: `${SECTIONS[section].deeds[at % 4]}${LISTED_MANNERS[at]}.`,
  }))

/** The list, with each section's entries passed through `change`. */
export function listText(change = (entries) => entries) {
  const sections = Object.keys(SECTIONS).map((section) => {
    const entries = change(listedIn(section), section).toSorted((a, b) => a.name.localeCompare(b.name))
    return `## ${section}\n\n${entries.map(lineOf).join('\n')}\n`
  })
  return ['# Awesome Gardening Software\n\n> Tools for people who grow things.\n', ...sections].join('\n')
}

export const POLICY = `rules:
  order: on
merge:
  approval: required
  repair: true
  decline-reasons:
    too-new: Please come back when the project is six months old.
    off-topic: It is a fine project, but this list is about gardening.
    no-docs: Please add a README that shows how to use it.
`
