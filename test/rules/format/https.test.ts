import { expect, test } from 'vitest'
import { securableUrls } from '../../../rules/format/https.js'
import { fakeFacts } from '../../support/fake-facts.js'

const PLAIN = 'http://hoe.example.com/'
const SECURE = 'https://hoe.example.com/'
const securable = (urls, sites = {}, code = 'notHttps') =>
  securableUrls(
    urls.map((url) => ({ code, data: { url } })),
    fakeFacts({ sites }),
  )

test('an address is made secure only where that shows the same page', async () => {
  const elsewhere = 'https://shop.example.net/'
  const moved = { outcome: 'live', finalUrl: elsewhere, redirects: [{ to: elsewhere, permanent: true }] }
  expect(await securable([PLAIN])).toEqual([PLAIN])
  expect(await securable([PLAIN], { [SECURE]: moved })).toEqual([])
  expect(await securable([PLAIN], {}, 'linkInDescription')).toEqual([])
})

test('no more than three are tried', async () => {
  const urls = [...'abcd'].map((page) => PLAIN + page)
  expect([await securable(urls.slice(1)), await securable(urls)]).toEqual([urls.slice(1), []])
})
