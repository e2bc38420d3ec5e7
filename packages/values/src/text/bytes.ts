// A provider's string may hold any bytes. Each byte that is not UTF-8 is kept as a lone surrogate, which no text holds.

const STRAY_BASE = 0xdc00;
const STRAY_BYTE = /([\udc80-\udcff])/u;

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** Loses nothing: `bytesOfText` gives the same bytes back. A byte order mark is kept. */
export function textOfBytes(bytes: Uint8Array): string {
  const text = decoder.decode(bytes);
  return text.includes("\ufffd") ? keepingStrayBytes(bytes) : text;
}

export function bytesOfText(text: string): Uint8Array {
  if (!STRAY_BYTE.test(text)) return encoder.encode(text);
  const bytes = new Uint8Array(text.length * 3);
  let length = 0;
  for (const [index, piece] of text.split(STRAY_BYTE).entries()) {
    const part = index % 2 === 1 ? [piece.charCodeAt(0) - STRAY_BASE] : encoder.encode(piece);
    bytes.set(part, length);
    length += part.length;
  }
  return bytes.slice(0, length);
}

/** For where only text will do: each stray byte becomes the replacement character. */
export function withoutStrayBytes(text: string): string {
  return text.replace(/\p{Surrogate}/gu, "\ufffd");
}

function keepingStrayBytes(bytes: Uint8Array): string {
  let text = "";
  let start = 0;
  for (let at = 0; at < bytes.length; ) {
    const length = sequenceLength(bytes, at);
    if (length === 0) {
      text +=
        (at > start ? decoder.decode(bytes.subarray(start, at)) : "") +
        String.fromCharCode(STRAY_BASE + (bytes[at] ?? 0));
      start = at + 1;
    }
    at += length || 1;
  }
  return text + decoder.decode(bytes.subarray(start));
}

/** Of the character that begins here, or 0 if none does (RFC 3629, section 4). */
function sequenceLength(bytes: Uint8Array, at: number): number {
  const lead = bytes[at] ?? 0;
  if (lead < 0x80) return 1;
  if (lead < 0xc2 || lead > 0xf4) return 0;
  const length = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
  const second = bytes[at + 1] ?? 0;
  if (second < (lead === 0xe0 ? 0xa0 : lead === 0xf0 ? 0x90 : 0x80)) return 0;
  if (second > (lead === 0xed ? 0x9f : lead === 0xf4 ? 0x8f : 0xbf)) return 0;
  for (let next = 2; next < length; next++) if ((bytes[at + next] ?? 0) >> 6 !== 0b10) return 0;
  return length;
}
