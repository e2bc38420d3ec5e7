import { compareStrings, stringValue, toPlain, tupleValue, type Value } from "@planwalk/values/internal";

/** The letters that stand for the characters 7 to 13. */
const CONTROL_LETTERS = "abtnvfr";

/** The number by which Terraform tells whether a backend block has changed since `init`. */
export function blockHash(type: string, decoded: Value): number {
  return crc32(new TextEncoder().encode(spelled(tupleValue([stringValue(type), decoded]))));
}

function spelled(value: Value): string {
  const list = (parts: readonly string[]) => parts.map((part) => `${part};`).join("");
  switch (value.kind) {
    case "null":
    case "unknown":
      return "~";
    case "bool":
      return value.value ? "T" : "F";
    case "number":
      return String(toPlain(value));
    case "string":
      return quoted(value.value);
    case "list":
    case "set":
      return `[${list(value.items.map(spelled))}]`;
    case "tuple":
      return `<${list(value.items.map(spelled))}>`;
    case "map":
    case "object": {
      const entries = [...value.entries].sort(([a], [b]) => compareStrings(a, b));
      if (value.kind === "object") return `<${list(entries.map(([, part]) => spelled(part)))}>`;
      return `{${list(entries.map(([key, part]) => `${quoted(key)}:${spelled(part)}`))}}`;
    }
  }
}

function quoted(text: string): string {
  const escaped = text.replace(/["\\]|[^ -~]/gu, (character) => {
    const code = character.codePointAt(0) ?? 0;
    if (character === '"' || character === "\\") return `\\${character}`;
    if (CONTROL_LETTERS[code - 7]) return `\\${CONTROL_LETTERS[code - 7]}`;
    if (!/[\p{C}\p{Z}]/u.test(character)) return character;
    const [letter, digits] = code < 0x80 ? ["x", 2] : code < 0x10000 ? ["u", 4] : ["U", 8];
    return `\\${letter}${code.toString(16).padStart(digits, "0")}`;
  });
  return `"${escaped}"`;
}

/** `node:zlib` has this too, but is not worth loading at every start for a few hundred bytes. */
function crc32(bytes: Uint8Array): number {
  let sum = ~0;
  for (const byte of bytes) {
    sum ^= byte;
    for (let bit = 0; bit < 8; bit++) sum = (sum >>> 1) ^ (sum & 1 ? 0xedb88320 : 0);
  }
  return ~sum >>> 0;
}
