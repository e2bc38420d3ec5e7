import crc32 from "crc-32";
import { BitWriter } from "./bit-writer.ts";
import { writeBlock, writeStored } from "./blocks.ts";
import { findBlocks } from "./matches.ts";

// Many streams decompress to the same text, and zlib picks another one than Terraform. A changed `user_data` replaces
// a server, so this must give Go's exact bytes: it makes each choice as Go's compress/flate does. See NOTICE.

/** No name, no time, and an unknown operating system. */
const HEADER = [0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0xff];

export function gzip(input: Uint8Array): Uint8Array {
  // No block is larger than in the fixed code, which takes at most nine bits for a byte.
  const out = new BitWriter(input.length + (input.length >> 2) + 64);
  out.writeBytes(HEADER);
  for (const block of findBlocks(input)) writeBlock(out, block);
  // Terraform flushes the stream and then closes it, and each leaves an empty block.
  writeStored(out, new Uint8Array(), "more");
  writeStored(out, new Uint8Array(), "last");
  for (const word of [crc32.buf(input), input.length]) {
    out.write(word & 0xffff, 16);
    out.write(word >>> 16, 16);
  }
  return out.finish();
}
