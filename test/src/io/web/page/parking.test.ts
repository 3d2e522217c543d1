import { expect, test } from 'vitest'
import { parkedByAddress } from '../../../../../src/io/web/page/parking.js'

const SITE = 'https://dripline.example.com/'

// These only classify text. Nothing is requested.
test.each([
  [SITE, 'https://www.hugedomains.com/domain_profile.cfm?d=dripline', 'for-sale'],
  [SITE, 'https://www.godaddy.com/forsale/dripline.example.com', 'for-sale'],
  [SITE, 'http://ww25.dripline.example.com/?subid1=1', 'parked'],
  [SITE, `${SITE}cgi-sys/suspendedpage.cgi`, 'suspended'],
  [SITE, 'https://ww2.example.com/', undefined],
  [SITE, 'https://jordan.com/', undefined],
  [SITE, 'https://www.godaddy.com/engineering', undefined],
  ['https://sedo.de/', 'https://sedo.com/de/', undefined],
])('a redirect from %s to %s is %s', (from, to, code) => {
  expect(parkedByAddress(new URL(from), new URL(to))?.code).toBe(code)
})
