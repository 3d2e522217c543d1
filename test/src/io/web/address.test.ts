import { createSocket } from 'node:dgram'
import { Resolver } from 'node:dns/promises'
import { once } from 'node:events'
import { expect, onTestFinished, test } from 'vitest'
import { looksPublic, PrivateAddress, publicLookup } from '../../../../src/io/web/address.js'

// These only classify text. Nothing is requested.
test.each([
  ...[
    '127.0.0.1',
    '0x7f.1',
    '2130706433',
    '0.0.0.0',
    '10.0.0.1',
    '172.16.0.1',
    '192.168.0.1',
    '169.254.0.1',
    '100.64.0.1',
  ],
  ...[
    '[::1]',
    '[::7f00:1]',
    '[::ffff:10.0.0.1]',
    '[fe80::1]',
    '[fd00::1]',
    '[64:ff9b::a00:1]',
    '[2002:a00:1::]',
  ],
  ...['localhost', 'localhost.', 'app.localhost', 'printer.local', 'db.internal', 'intranet'],
])('%s is not public', (host) => {
  expect(looksPublic(new URL(`https://${host}/`))).toBe(false)
})

test.each([
  'example.com',
  'local.example.com',
  '93.184.215.14',
  '[2606:2800:21f::1]',
  '[64:ff9b::5db8:d70e]',
])('%s is public', (host) => {
  expect(looksPublic(new URL(`https://${host}/`))).toBe(true)
})

/** Looks `host` up at a name server on loopback that gives every name these IPv4 addresses. Nothing connects. */
async function lookUp(host, addresses) {
  const server = createSocket('udp4').on('message', (query, from) => {
    const question = query.subarray(12, query.indexOf(0, 12) + 5)
    const isForIPv4 = question.at(-3) === 1
    const records = (isForIPv4 ? addresses : []).map((address) =>
      Buffer.from([0xc0, 12, 0, 1, 0, 1, 0, 0, 0, 0, 0, 4, ...address.split('.').map(Number)]),
    )
    const header = Buffer.from([query[0], query[1], 0x81, 0x80, 0, 1, 0, records.length, 0, 0, 0, 0])
    server.send([header, question, ...records], from.port, from.address)
  })
  await once(server.bind(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close())
  const resolver = new Resolver()
  resolver.setServers([`127.0.0.1:${server.address().port}`])
  return new Promise((resolve) =>
    publicLookup(resolver)(host, { all: true }, (error, found) => resolve(error ?? found)),
  )
}

test('a public name gives the addresses that were checked', async () => {
  expect(await lookUp('dripline.example.com', ['93.184.215.14'])).toEqual([
    { address: '93.184.215.14', family: 4 },
  ])
})

test('one private address among public ones refuses the name', async () => {
  expect(await lookUp('dripline.example.com', ['93.184.215.14', '10.0.0.1'])).toBeInstanceOf(PrivateAddress)
})

test('what only the system knows is checked too', async () => {
  expect(await lookUp('localhost', [])).toBeInstanceOf(PrivateAddress)
})
