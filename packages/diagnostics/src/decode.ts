import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";

/**
 * The text of a file in UTF-8, or in UTF-16 with a byte order mark, as PowerShell saves it. The mark is kept. Nothing if
 * the bytes are neither, since a guess could change a value unnoticed.
 */
export function decodeText(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return undefined;
  }
}
