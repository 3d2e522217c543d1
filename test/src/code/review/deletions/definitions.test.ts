import { expect, test } from 'vitest'
import { definitionsIn } from '../../../../../src/code/review/deletions/definitions.js'

const outline = (path, text) =>
  definitionsIn(path, text).map(
    ({ fullName, line, lines }) => `${fullName} ${line}-${line + lines.length - 1}`,
  )

test('Python: methods, long signatures, and definitions that are only text', () => {
  const text = `class Reader:
    """Reads.

def in_docstring():
"""
    async def close(
        self,
    ):
        pass

# def in_comment():
def close():
    return "class InString:"
`
  expect(outline('a.py', text)).toEqual(['Reader 1-9', 'Reader.close 6-9', 'close 12-13'])
})

test('TypeScript: arrows, members and objects, but no call, import or re-export', () => {
  const text = `export { moved } from './moved.js'
const fs = require('fs')
const total = (1 + 2) * 3
const tick = /\`/
export const parse = async (text: string): Promise<void> => {
  if (text) {
    run(\`
function inTemplate() {}
\`)
  }
}
export default class Store<T> {
  static async open(path: string) {
    check(path)
  }
  onChange = () => {}
}
const api = {
  get(id) {},
  put: function () {},
}
Legacy.prototype.run = function () {}
function* walk() {}
`
  expect(outline('a.ts', text)).toEqual([
    'parse 5-11',
    'Store 12-17',
    'Store.open 13-15',
    'Store.onChange 16-16',
    'api.get 19-19',
    'api.put 20-20',
    'Legacy.run 22-22',
    'walk 23-23',
  ])
})

test('a template inside a template hides nothing after it', () => {
  expect(outline('a.js', 'say(`${all.map((a) => `\\`${a}`)}`)\nfunction after() {}\n')).toEqual(['after 2-2'])
})

test('Go: a method belongs to its receiver', () => {
  const text = `type Set[T any] struct {
\titems []T
}

func (s *Set[T]) Close() error {
\treturn nil
}

func Close(done func()) {}
`
  expect(outline('a.go', text)).toEqual(['Set 1-3', 'Set.Close 5-7', 'Close 9-9'])
})

test('Rust: a method belongs to its type and trait, and a lifetime opens no string', () => {
  const text = `pub(crate) struct Name<'a>(&'a str);

impl<'a> fmt::Display for Name<'a> {
    fn fmt(&self) {}
}

impl<T: Into<String>> Wrapper<T>
where
    T: Clone,
{
    pub const fn new() -> char {
        '"'
    }
}

async fn main() {}
`
  expect(outline('a.rs', text)).toEqual([
    'Name 1-1',
    '<Name as fmt::Display>.fmt 4-4',
    'Wrapper.new 11-13',
    'main 16-16',
  ])
})

test('line endings change nothing, and other languages have no definitions', () => {
  expect(outline('a.py', 'def a():\r\n    pass\r\n\r\ndef b():\r\n    pass')).toEqual(['a 1-2', 'b 4-5'])
  expect(outline('a.md', 'def a():\n    pass\n')).toEqual([])
})
