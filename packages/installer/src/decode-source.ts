import { decodeText } from "@planwalk/diagnostics/internal";
import { textOfBytes } from "@planwalk/values/internal";

/** A byte that is not UTF-8 is kept, so the parser can pass over it in a comment and report its line anywhere else. */
export function decodeSource(bytes: Uint8Array): string {
  return decodeText(bytes) ?? textOfBytes(bytes);
}
