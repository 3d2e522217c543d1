import { generateKeyPairSync, randomBytes, sign, X509Certificate } from 'node:crypto'
import { isIPv4 } from 'node:net'
import { createSecureContext } from 'node:tls'

// Node can read certificates but not issue them, so this is just enough DER (X.690) and X.509 (RFC 5280).
function der(tag, ...parts) {
  const content = Buffer.concat(parts.map((part) => Buffer.from(part)))
  const size = content.length
  const length = size < 0x80 ? [size] : size < 0x100 ? [0x81, size] : [0x82, size >> 8, size & 0xff]
  return Buffer.concat([Buffer.from([tag, ...length]), content])
}

const sequence = (...parts) => der(0x30, ...parts)
const set = (...parts) => der(0x31, ...parts)
const explicit = (number, part) => der(0xa0 + number, part)
const integer = (...bytes) => der(0x02, ...bytes)
const bitString = (bytes) => der(0x03, [0], bytes)
const octetString = (bytes) => der(0x04, bytes)
const objectId = (hex) => der(0x06, Buffer.from(hex, 'hex'))
const utf8String = (text) => der(0x0c, text)
const utcTime = (time) => der(0x17, new Date(time).toISOString().replace(/^\d\d|[-:T]|\.\d+/g, ''))

const TRUE = der(0x01, [0xff])
const ECDSA_WITH_SHA256 = sequence(objectId('2a8648ce3d040302'))
const COMMON_NAME = objectId('550403')
const BASIC_CONSTRAINTS = objectId('551d13')
const SUBJECT_ALT_NAME = objectId('551d11')
const VERSION_3 = explicit(0, integer([2]))
const MONTH = 30 * 86_400_000
const AUTHORITY = 'Local GitHub authority'

const newKeys = () => generateKeyPairSync('ec', { namedCurve: 'P-256' })
const authorityKeys = newKeys()
const siteKeys = newKeys()

function issue(subject, publicKey, extension, issuer = AUTHORITY) {
  const name = (text) => sequence(set(sequence(COMMON_NAME, utf8String(text))))
  const claims = sequence(
    VERSION_3,
    integer([1], randomBytes(8)),
    ECDSA_WITH_SHA256,
    name(issuer),
    sequence(utcTime(Date.now() - MONTH), utcTime(Date.now() + MONTH)),
    name(subject),
    publicKey.export({ type: 'spki', format: 'der' }),
    explicit(3, sequence(extension)),
  )
  const signature = bitString(sign('sha256', claims, authorityKeys.privateKey))
  return new X509Certificate(sequence(claims, ECDSA_WITH_SHA256, signature)).toString()
}

/** What a client must trust. Its key never leaves this process. */
export const authorityCertificate = issue(
  AUTHORITY,
  authorityKeys.publicKey,
  sequence(BASIC_CONSTRAINTS, TRUE, octetString(sequence(TRUE))),
)

const contexts = new Map()

/** `name` and `issuer` make a faulty one: for another host, or from an authority whose certificate is not sent. */
export function secureContextFor(host, { name = host, issuer = AUTHORITY } = {}) {
  const key = `${name} ${issuer}`
  return contexts.get(key) ?? contexts.set(key, secureContextOf(name, issuer)).get(key)
}

function secureContextOf(name, issuer) {
  const altName = isIPv4(name) ? der(0x87, name.split('.').map(Number)) : der(0x82, name)
  return createSecureContext({
    key: siteKeys.privateKey.export({ type: 'pkcs8', format: 'pem' }),
    cert: issue(
      'Local site',
      siteKeys.publicKey,
      sequence(SUBJECT_ALT_NAME, octetString(sequence(altName))),
      issuer,
    ),
  })
}
