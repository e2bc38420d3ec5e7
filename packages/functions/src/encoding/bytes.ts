import { RefusalError } from "@planwalk/hcl";

/** Gives `undefined` for bytes that are not UTF-8. A byte order mark is kept. */
export function fromUtf8(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch (thrown) {
    if (thrown instanceof TypeError) return undefined;
    throw new RefusalError("the text is too long to work with");
  }
}

/** One character for each code. */
export function fromCharCodes(codes: Uint8Array | Uint16Array): string {
  let text = "";
  // In pieces, because a call takes only so many arguments.
  for (let at = 0; at < codes.length; at += 8192) {
    text += Reflect.apply(String.fromCharCode, undefined, codes.subarray(at, at + 8192));
  }
  return text;
}

export function toBase64(bytes: Uint8Array): string {
  return btoa(fromCharCodes(bytes));
}

/** Standard Base64 with its padding; line breaks are skipped, but no other white space. */
export function fromBase64(text: string): Uint8Array | undefined {
  const compact = text.replace(/[\r\n]/g, "");
  if (compact.length % 4 !== 0 || !/^[A-Za-z0-9+/]*={0,2}$/.test(compact)) return undefined;
  const binary = atob(compact);
  return new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
}

export function toHex(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function fromHex(hex: string): Uint8Array {
  return Uint8Array.from(hex.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
}
