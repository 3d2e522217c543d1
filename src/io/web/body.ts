// The start of a body, which may be endless, stalled, or a gigabyte packed into a kilobyte.
import type { Readable, Transform } from 'node:stream'
import { constants, createBrotliDecompress, createUnzip } from 'node:zlib'

export interface BodyLimits {
  bytes: number
  ms: number
}

export interface BodyStart {
  bytes: Buffer
  isWhole: boolean
}

// With these flushes, a body that we cut off gives what it has.
const unzip = () => createUnzip({ finishFlush: constants.Z_SYNC_FLUSH })
const unbrotli = () => createBrotliDecompress({ finishFlush: constants.BROTLI_OPERATION_FLUSH })
const UNPACKERS = new Map<string, () => Transform>([
  ['gzip', unzip],
  ['x-gzip', unzip],
  ['deflate', unzip],
  ['br', unbrotli],
])

function startOf(stream: Readable, limits: BodyLimits): Promise<BodyStart> {
  return new Promise((resolve) => {
    const chunks: Buffer[] = []
    let size = 0
    const stop = (isWhole: boolean) => {
      clearTimeout(timer)
      resolve({ bytes: Buffer.concat(chunks.splice(0)).subarray(0, limits.bytes), isWhole })
      if (!isWhole) stream.destroy()
    }
    const timer = setTimeout(stop, limits.ms, false)
    stream.on('end', () => stop(true)).on('error', () => stop(false))
    stream.on('data', (chunk: Buffer) => {
      chunks.push(chunk)
      size += chunk.length
      if (size > limits.bytes) stop(false)
    })
  })
}

/** The limit on bytes holds both as they are sent and once they are unpacked. */
export async function readStart(body: Readable, encoding: string, limits: BodyLimits): Promise<BodyStart> {
  const sent = await startOf(body, limits)
  const unpacker = UNPACKERS.get(encoding.toLowerCase())
  const plain = unpacker ? await startOf(unpacker().end(sent.bytes), limits) : sent
  return { bytes: plain.bytes, isWhole: sent.isWhole && plain.isWhole }
}
