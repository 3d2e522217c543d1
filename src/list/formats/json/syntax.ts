// JSON as RFC 8259 has it: no comments, no trailing commas, and no key twice.
import { printParseErrorCode, visit } from 'jsonc-parser'
import { afterMark } from '../../data/text.js'
import { assertKeysDiffer, BrokenData, ExcessiveData } from '../../data/tree.js'
import type { CollectionNode, DataNode, DataSyntax, DataTree, ScalarNode } from '../../data/tree.js'
import { LIMITS } from '../../limits.js'

const REASONS: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  CommaExpected: 'a comma is missing before this value; add it',
  ColonExpected: 'a colon is missing after the key; add it',
  PropertyNameExpected: 'a key in double quotes is expected; take out a comma that follows the last field',
  ValueExpected: 'a value is expected; take out a comma that follows the last item',
  CloseBraceExpected: 'a `}` is missing; add it',
  CloseBracketExpected: 'a `]` is missing; add it',
  EndOfFileExpected: 'text follows the last bracket; check that the brackets pair up',
  InvalidCommentToken: 'JSON has no comments; take it out',
  UnexpectedEndOfString: 'a text is not closed on its line; add the double quote',
  InvalidEscapeCharacter: 'a backslash starts no escape; write it twice',
  InvalidCharacter: 'a text holds a tab or a control character; take it out',
}

function parse(text: string): DataTree {
  const file: CollectionNode = { kind: 'list', members: [], hasCommas: false, start: 0, end: text.length }
  const open = [file]
  let key: ScalarNode | undefined
  const add = (node: DataNode) => {
    open.at(-1)?.members.push({ key, node, start: (key ?? node).start, end: node.end })
    key = undefined
  }
  const begin = (kind: CollectionNode['kind']) => (start: number) => {
    const node = { kind, members: [], hasCommas: true, start, end: start }
    add(node)
    if (open.push(node) > LIMITS.dataDepth + 1) throw new ExcessiveData('dataDepth')
  }
  const close = (offset: number) => {
    const [node, member] = [open.pop(), open.at(-1)?.members.at(-1)]
    if (node && member) node.end = member.end = offset + 1
    if (node?.kind === 'map') assertKeysDiffer(node.members)
  }
  const scalar = (value: ScalarNode['value'], start: number, length: number): ScalarNode => ({
    kind: 'scalar',
    value,
    start,
    end: start + length,
  })
  visit(
    afterMark(text) ? ` ${text.slice(1)}` : text,
    {
      onObjectBegin: begin('map'),
      onArrayBegin: begin('list'),
      onObjectEnd: close,
      onArrayEnd: close,
      onObjectProperty: (name, start, length) => void (key = scalar(name, start, length)),
      onLiteralValue: (value: ScalarNode['value'], start, length) => {
        add(scalar(value, start, length))
      },
      onError(code, offset) {
        const reason = 'this is no JSON value; put a text in straight double quotes'
        throw new BrokenData(offset, REASONS[printParseErrorCode(code)] ?? reason)
      },
    },
    { disallowComments: true },
  )
  return { root: file.members[0]?.node ?? file, oddities: [] }
}

export const jsonSyntax: DataSyntax = {
  parse,
  spell: (value) => JSON.stringify(value),
  spellField: (key, value) => `${JSON.stringify(key)}: ${JSON.stringify(value)}`,
  valueSigns: /[,[{]/,
  hasComments: false,
}
