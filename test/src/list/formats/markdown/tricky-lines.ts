// Seeded lines made of the pieces on which Markdown parsers are known to part ways.
const URL = 'https://a.example.com/x'

export const DEFINITIONS = `[ref]: ${URL}/ref\n[Icon One]: ${URL}/icon.svg\n[x]: ${URL}/box\n\n[^1]: Note.\n`

const WORDS = ['a', 'Word', 'b2', 'é', '行', ' ', ' ', ' ', ' and ', '.', ', ', ' - ', '1', 'ref', 'com']
const MARKS = [...'\\`*_~[]()<>!&;#:/@$^|"\'?=+-.{}%', '``', '```', '`'.repeat(81), '**', '__', '~~', '\\\\']
const ODD = ['\u00a0', '\t', '\u3000', '\u2003', '\v', '\f', '\u200b', '\ufeff', '\u0085', '。', '，', '“']
const ESCAPES = ['\\[', '\\]', '\\`', '\\<', '\\|', '\\&', '\\(', '\\)', '\\_', '\\!', '\\.', '\\:', '\\@']
const ENTITIES = [
  '&amp;',
  '&num;',
  '&lt;',
  '&#64;',
  '&#00000064;',
  '&#x0000040;',
  '&#58;',
  '&period;',
  '&a;',
  'amp;',
]
const ADDRESSES = [
  URL,
  URL,
  `${URL}_(b)`,
  `${URL}?a=b&c`,
  'https://',
  'HTTPS://B.example.com',
  'https://a_b.c_d',
  'ftp://a.b',
]
const NAMES = [
  'www.',
  'www.example.com',
  'WWW.a.bc',
  'a@b.cd',
  'a@b',
  '@b.cd',
  'mailto:',
  'xmpp:',
  'a@2.1',
  '://',
]
const LINKS = [
  '![',
  '](',
  `](${URL})`,
  `](<${URL}>)`,
  '][ref]',
  '[ref]',
  '[]',
  '[x]',
  '[ ]',
  '[^1]',
  ']:',
  ' "t")',
]
const HTML = [
  '<b>',
  '</b>',
  '<img src="',
  `<img src="${URL}">`,
  '">',
  '<!--',
  '-->',
  '<!-- a -->',
  '<?',
  '?>',
  '<!A',
  '<a:b>',
]
const PIECES = [WORDS, WORDS, WORDS, MARKS, MARKS, ODD, ESCAPES, ENTITIES, ADDRESSES, NAMES, LINKS, HTML]

export function trickyLines(seed) {
  let state = seed
  // Mulberry32.
  const below = (limit) => {
    state = (state + 0x6d2b79f5) | 0
    let mixed = Math.imul(state ^ (state >>> 15), state | 1)
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61)
    return ((mixed ^ (mixed >>> 14)) >>> 0) % limit
  }
  const pick = (choices) => choices[below(choices.length)]
  const some = (most, make) => Array.from({ length: below(most + 1) }, make).join('')
  const rarely = (make) => (below(8) === 0 ? make() : '')
  const noise = () => some(2, () => pick(pick(PIECES)))
  const url = () => URL + rarely(noise) + rarely(noise)
  const text = (depth) =>
    some(depth > 0 ? 2 : 4, () => (depth < 3 && below(3) === 0 ? pick(FORMS)(depth + 1) : noise()))
  const FORMS = [
    (depth) => `[a${text(depth)}](${url()})`,
    (depth) => `![${text(depth)}](${url()})`,
    (depth) => `[![${text(depth)}][Icon One] ![b][ref]](${url()})`,
    (depth) => `[${text(depth)}]${pick(['', '[ref]', '[]', '[no]'])}`,
    (depth) => `\`${text(depth)}\``,
    (depth) => `(${text(depth)})`,
    (depth) => ((mark) => mark + text(depth) + mark)(pick(['*', '**', '_', '~', '~~', '``'])),
    () => ` ${url()}${noise()} `,
    () => `<${url()}>`,
  ]
  const name = () => `${rarely(() => text(1))}[Name${rarely(noise)}](${url()})${rarely(() => text(1))}`
  const end = () => rarely(() => ` ${pick(FORMS)(1)}`) + rarely(noise)
  return {
    bullet: () => `${rarely(noise)}- ${name()} - Does ${text(0)} well.${end()}`,
    row: () =>
      `${rarely(noise)}${pick(['| ', '| ', '| ', '| ', '| ', ''])}${name()} | Does ${text(0)} well. | ${end()} |${rarely(noise)}`,
  }
}
