import { createMultibyteDecoder, createMultibyteEncoder } from "@exodus/bytes/multi-byte.js";
import { createSinglebyteDecoder } from "@exodus/bytes/single-byte.js";

/** The character of each byte in a single-byte set of the web's Encoding Standard; U+FFFD where there is none. */
export function singleByteCharacters(name: string): string {
  return createSinglebyteDecoder(name, true)(Uint8Array.from({ length: 256 }, (_, byte) => byte));
}

/** Bytes that mean nothing become U+FFFD. */
export function decodeMultiByte(name: string, bytes: Uint8Array): string {
  return createMultibyteDecoder(name, true)(bytes);
}

/** Unlike the library alone, never puts a lookalike in a character's place. */
export function encodeMultiByte(name: string, text: string): Uint8Array | undefined {
  try {
    const bytes = createMultibyteEncoder(name)(text);
    return decodeMultiByte(name, bytes) === text ? bytes : undefined;
  } catch {
    return undefined;
  }
}
