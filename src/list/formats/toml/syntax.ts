// TOML. The library says whether a text is valid and what its values are, and `Locator` where they stand.
import { parse as parseValues, TomlError } from 'smol-toml'
import { BrokenData, ExcessiveData, type DataSyntax, type DataTree } from '../../data/tree.js'
import { LIMITS } from '../../limits.js'
import { Locator } from './locator.js'

function valuesOf(text: string): unknown {
  try {
    return parseValues(text, { maxDepth: LIMITS.dataDepth, integersAsBigInt: 'asNeeded' })
  } catch (error) {
    if (!(error instanceof TomlError)) throw error
    const [reason = ''] = error.message.replace('Invalid TOML document: ', '').split('\n')
    if (reason.includes('excessively nested')) throw new ExcessiveData('dataDepth')
    const remedy = reason.includes('redefine') ? 'keep one' : 'check the quotes, commas and brackets'
    const linesAbove = text.split('\n', error.line - 1)
    throw new BrokenData(linesAbove.join('\n').length + (error.line > 1 ? 1 : 0), `${reason}; ${remedy}`)
  }
}

const parse = (text: string): DataTree => new Locator(text).treeOf(valuesOf(text))

const basic = (value: string) => JSON.stringify(value).replaceAll('\x7F', '\\u007F')

export const tomlSyntax: DataSyntax = {
  parse,
  spell: (value, old) =>
    old?.source.startsWith("'") && !/['\p{Cc}]/u.test(value) ? `'${value}'` : basic(value),
  spellField: (key, value) => `${/^[\w-]+$/.test(key) ? key : basic(key)} = ${basic(value)}`,
  valueSigns: /[,.=[{]/,
  hasComments: true,
}
