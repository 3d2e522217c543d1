import sniffEncoding from 'html-encoding-sniffer'

/** Labels that the web's standard knows, and Node does not. */
const UNDECODABLE = /^(?:replacement|x-user-defined|ISO-8859-16)$/

/** By its byte order mark, its header or its own `<meta>`, as a browser reads it. */
export function decodePage(bytes: Uint8Array, contentType: string): string {
  const transportLayerEncodingLabel = /;\s*charset="?([^";\s]+)/i.exec(contentType)?.[1]
  const encoding = sniffEncoding(bytes, { transportLayerEncodingLabel, defaultEncoding: 'UTF-8' })
  return new TextDecoder(UNDECODABLE.test(encoding) ? 'latin1' : encoding).decode(bytes)
}
