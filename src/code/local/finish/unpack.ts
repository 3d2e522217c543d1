// What a file holds in compressed form. Streams are found by their signatures, so any container gives them up.
import {
  brotliDecompressSync,
  constants,
  inflateRawSync,
  inflateSync,
  gunzipSync,
  type ZlibOptions,
} from 'node:zlib'

/** Its message says why, after the file's name. */
export class Unsearchable extends Error {}

const MOST_MEGABYTES = 64
const DEEPEST = 5
/** Node cannot unpack xz, bzip2, Zstandard, 7z, RAR, LZ4, lzip or compress. */
const CLOSED =
  /^(?:fd377a585a00|425a683[1-9]314159265359|28b52ffd|377abcaf271c|526172211a07|04224d18|4c5a495001|1f9d90)/
const TAR_BLOCK = 512
const ZIP = {
  signature: 'PK\x03\x04',
  flags: 6,
  method: 8,
  nameLength: 26,
  extraLength: 28,
  header: 30,
  stored: 0,
  deflated: 8,
}

interface Stream {
  at: number
  open: (bytes: Buffer, options: ZlibOptions) => Buffer
  /** Otherwise its signature may be there by chance. */
  isSure: boolean
}

function* placesOf(bytes: Buffer, signature: string): Generator<number> {
  for (let at = -1; (at = bytes.indexOf(signature, at + 1, 'latin1')) >= 0;) yield at
}

function refuseClosed(bytes: Buffer, at: number): void {
  if (CLOSED.test(bytes.toString('hex', at, at + 10)))
    throw new Unsearchable('is compressed in a way that cannot be searched')
}

/** Also those of a jar, a wheel or an office document. */
function* zipEntriesIn(bytes: Buffer): Generator<Stream> {
  for (const start of placesOf(bytes, ZIP.signature)) {
    if (start + ZIP.header > bytes.length) continue
    const field = (offset: number) => bytes.readUInt16LE(start + offset)
    const at = start + ZIP.header + field(ZIP.nameLength) + field(ZIP.extraLength)
    const [method, isEncrypted] = [field(ZIP.method), field(ZIP.flags) % 2 === 1]
    // Methods end at 99, so this is a program that merely knows the signature.
    if (method > 99 || at > bytes.length) continue
    if (isEncrypted || (method !== ZIP.stored && method !== ZIP.deflated))
      throw new Unsearchable('is an archive that is encrypted, or packed in a way that cannot be searched')
    if (method === ZIP.stored) refuseClosed(bytes, at)
    else yield { at, open: inflateRawSync, isSure: true }
  }
}

function* streamsIn(bytes: Buffer): Generator<Stream> {
  const isTar = bytes.toString('latin1', 257, 262) === 'ustar'
  for (let at = 0; at < (isTar ? bytes.length : 1); at += TAR_BLOCK) refuseClosed(bytes, at)
  for (const at of placesOf(bytes, '\x1f\x8b\x08')) yield { at, open: gunzipSync, isSure: at === 0 }
  yield* zipEntriesIn(bytes)
  // zlib, as in git's objects, PDF and PNG.
  for (const signature of ['\x78\x01', '\x78\x5e', '\x78\x9c', '\x78\xda'])
    for (const at of placesOf(bytes, signature)) yield { at, open: inflateSync, isSure: false }
}

/** `bytes`, and all that unpacks from them. Throws `Unsearchable` where a part stays closed. */
export function* layersOf(bytes: Buffer, path: string): Generator<Buffer> {
  let left = MOST_MEGABYTES * 1024 * 1024

  function unpacked(packed: Buffer, { at, open, isSure }: Stream): Buffer | undefined {
    try {
      const finishFlush =
        open === brotliDecompressSync ? constants.BROTLI_OPERATION_FLUSH : constants.Z_SYNC_FLUSH
      const plain = open(packed.subarray(at), { finishFlush, maxOutputLength: Math.max(1, left) })
      left -= plain.length
      return plain
    } catch (error) {
      if (error instanceof RangeError) throw new Unsearchable(`unpacks to more than ${MOST_MEGABYTES} MB`)
      if (isSure) throw new Unsearchable('is compressed and damaged')
      return undefined
    }
  }

  function* layers(outer: Buffer, depth: number, more: Stream[] = []): Generator<Buffer> {
    if (depth > DEEPEST) throw new Unsearchable(`is compressed more than ${DEEPEST} times over`)
    yield outer
    for (const stream of [...more, ...streamsIn(outer)]) {
      const inner = unpacked(outer, stream)
      if (inner?.length) yield* layers(inner, depth + 1)
    }
  }

  // Brotli has no signature.
  yield* layers(bytes, 0, /\.br$/i.test(path) ? [{ at: 0, open: brotliDecompressSync, isSure: false }] : [])
}
