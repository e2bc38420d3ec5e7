import { latin1fromString } from "@exodus/bytes/single-byte.js";
import { RefusalError } from "@planwalk/hcl/internal";

/** Gives `undefined` for bytes that are not UTF-8. A byte order mark is kept. */
export function fromUtf8(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch (thrown) {
    if (thrown instanceof TypeError) return undefined;
    throw new RefusalError("the text is too long to work with");
  }
}

/** Standard Base64 with its padding; line breaks are skipped, but no other white space. */
export function fromBase64(text: string): Uint8Array | undefined {
  const compact = text.replace(/[\r\n]/g, "");
  if (compact.length % 4 !== 0 || !/^[A-Za-z0-9+/]*={0,2}$/.test(compact)) return undefined;
  // The library's own decoder refuses stray bits in the last character, which Terraform ignores.
  return latin1fromString(atob(compact));
}
