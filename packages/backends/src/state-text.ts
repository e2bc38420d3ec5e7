import { decodeText } from "@planwalk/diagnostics";

/** A stored state may have been through an editor or a shell. Throws rather than misread a byte. */
export function stateText(bytes: Uint8Array): string {
  const text = decodeText(bytes);
  if (text === undefined) throw new Error("it is not UTF-8 text. Save it with that encoding.");
  return text.replace(/^\uFEFF/, "");
}
