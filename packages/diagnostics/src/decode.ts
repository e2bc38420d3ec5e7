/**
 * The text of a file in UTF-8, or in UTF-16 with a byte order mark, as PowerShell saves it. The mark is kept. Nothing if
 * the bytes are neither, since a guess could change a value unnoticed.
 */
export function decodeText(bytes: Uint8Array): string | undefined {
  const [first, second] = bytes;
  const encoding =
    first === 0xff && second === 0xfe ? "utf-16le" : first === 0xfe && second === 0xff ? "utf-16be" : "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return undefined;
  }
}
