import { isUtf8 } from "node:buffer";
import { decodeText } from "@planwalk/diagnostics";

const LONGEST_SEQUENCE = 4;

/**
 * Each byte that is not UTF-8 becomes a lone surrogate, which no valid text holds. The parser can then pass over it
 * in a comment, as Terraform does, and report its line anywhere else.
 */
export function decodeSource(bytes: Buffer): string {
  return decodeText(bytes) ?? withStrayBytes(bytes);
}

function withStrayBytes(bytes: Buffer): string {
  let text = "";
  for (let at = 0; at < bytes.length; ) {
    let length = 1;
    while (length <= LONGEST_SEQUENCE && !isUtf8(bytes.subarray(at, at + length))) length++;
    if (length > LONGEST_SEQUENCE) text += String.fromCharCode(0xdc00 + bytes.readUInt8(at++));
    else {
      text += bytes.toString("utf8", at, at + length);
      at += length;
    }
  }
  return text;
}
