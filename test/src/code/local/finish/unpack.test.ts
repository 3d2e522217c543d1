import { randomBytes } from 'node:crypto'
import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { layersOf } from '../../../../../src/code/local/finish/unpack.js'

const KEY = 'key=hunter2-hunter2-hunter2'
const TEXT = `${KEY}\n`.repeat(9)
const XZ = Buffer.from('fd377a585a000004', 'hex')
const joined = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)))

function zipEntry(content, { method = 8, flags = 0 } = {}) {
  const header = Buffer.alloc(30)
  header.write('PK\x03\x04')
  header.writeUInt16LE(flags, 6)
  header.writeUInt16LE(method, 8)
  header.writeUInt16LE(4, 26)
  return joined(header, '.env', method === 8 ? deflateRawSync(content) : content)
}

const tar = (content) => joined(`${'\0'.repeat(257)}ustar`.padEnd(512, '\0'), content, '\0'.repeat(1024))
const holdsKey = (bytes, path = 'file') => [...layersOf(bytes, path)].some((layer) => layer.includes(KEY))

test.each([
  ['gzip', gzipSync(TEXT)],
  ['gzip that breaks off', gzipSync(TEXT).subarray(0, -8)],
  ['the second entry of a zip', joined(zipEntry('Hello'), zipEntry(TEXT), 'PK\x01\x02')],
  ['a zip in a tarball', gzipSync(tar(zipEntry(TEXT)))],
  ['gzip that a zip only stores', zipEntry(gzipSync(TEXT), { method: 0 })],
  ['a stream of a PDF', joined('%PDF-1.7\nstream\n', deflateSync(TEXT), '\nendstream')],
  ['Brotli', brotliCompressSync(TEXT), 'app.js.br'],
])('a value is found in %s', (_name, bytes, path) => {
  expect([bytes.includes(KEY), holdsKey(bytes, path)]).toEqual([false, true])
})

test.each([
  ['xz', XZ, 'cannot be searched'],
  ['xz in a tarball', gzipSync(tar(XZ)), 'cannot be searched'],
  ['an encrypted zip', zipEntry(TEXT, { flags: 1 }), 'encrypted'],
  ['damaged gzip', joined(gzipSync(TEXT).subarray(0, 10), '\x07 nonsense'), 'damaged'],
  ['too much', gzipSync(Buffer.alloc(65 * 1024 * 1024)), 'more than 64 MB'],
  ['too many layers', [...'123456'].reduce((bytes) => gzipSync(bytes), Buffer.from('Hello')), 'times over'],
])('%s is refused', (_name, bytes, why) => {
  expect(() => holdsKey(bytes)).toThrow(why)
})

test('a signature that is there by chance is passed over', () => {
  expect(holdsKey(joined('image', Buffer.from('1f8b08', 'hex'), randomBytes(200_000)))).toBe(false)
})
