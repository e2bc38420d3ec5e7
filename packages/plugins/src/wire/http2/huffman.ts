import { ProtocolError } from "./frames.ts";

/** The bits in the code of each byte (RFC 7541, appendix B). The code is canonical, so its lengths define it. */
const CODE_LENGTHS = [
  13, 23, 28, 28, 28, 28, 28, 28, 28, 24, 30, 28, 28, 30, 28, 28, 28, 28, 28, 28, 28, 28, 30, 28, 28, 28, 28, 28, 28,
  28, 28, 28, 6, 10, 10, 12, 13, 6, 8, 11, 10, 10, 8, 11, 8, 6, 6, 6, 5, 5, 5, 6, 6, 6, 6, 6, 6, 6, 7, 8, 15, 6, 12, 10,
  13, 6, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 8, 7, 8, 13, 19, 13, 14, 6, 15, 5, 6, 5, 6,
  5, 6, 6, 6, 5, 7, 7, 6, 6, 6, 5, 6, 7, 6, 5, 5, 6, 7, 7, 7, 7, 7, 15, 11, 14, 13, 28, 20, 22, 20, 20, 22, 22, 22, 23,
  22, 23, 23, 23, 23, 23, 24, 23, 24, 24, 22, 23, 24, 23, 23, 23, 23, 21, 22, 23, 22, 23, 23, 24, 22, 21, 20, 22, 22,
  23, 23, 21, 23, 22, 22, 24, 21, 22, 23, 23, 21, 21, 22, 21, 23, 22, 23, 23, 20, 22, 22, 22, 23, 22, 22, 23, 26, 26,
  20, 19, 22, 23, 22, 25, 26, 26, 26, 27, 27, 26, 24, 25, 19, 21, 26, 27, 27, 26, 27, 24, 21, 21, 26, 26, 28, 27, 27,
  27, 20, 24, 20, 21, 22, 21, 21, 23, 22, 22, 25, 25, 24, 24, 26, 23, 26, 27, 26, 26, 27, 27, 27, 27, 27, 28, 27, 27,
  27, 27, 27, 26,
];
const LONGEST_CODE = 30;

let bytesByCode: ReadonlyMap<number, number> | undefined;

/** Each code has a 1 before it, so that its leading zeros count. */
function assignCodes(): Map<number, number> {
  const bytes = new Map<number, number>();
  let code = 1;
  for (let length = 1; length <= LONGEST_CODE; length++) {
    code *= 2;
    for (let byte = CODE_LENGTHS.indexOf(length); byte >= 0; byte = CODE_LENGTHS.indexOf(length, byte + 1)) {
      bytes.set(code++, byte);
    }
  }
  return bytes;
}

export function decodeHuffman(encoded: Uint8Array): Buffer {
  bytesByCode ??= assignCodes();
  const decoded: number[] = [];
  let code = 1;
  for (const bits of encoded) {
    for (let shift = 7; shift >= 0; shift--) {
      code = code * 2 + ((bits >> shift) & 1);
      const byte = bytesByCode.get(code);
      if (byte === undefined) continue;
      decoded.push(byte);
      code = 1;
    }
  }
  // All that may be left is up to seven ones, which fill the last byte.
  if (code > 0xff || (code & (code + 1)) !== 0) throw new ProtocolError("A header ends within a code.");
  return Buffer.from(decoded);
}
