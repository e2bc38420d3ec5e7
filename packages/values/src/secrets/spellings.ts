import { stringifyJson } from "../json/stringify.ts";

/** Base64 works on three bytes at a time, so a text inside a longer one has three spellings. Their ends depend on its neighbours. */
function inBase64(text: string): string[] {
  const bytes = Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join("");
  return [0, 1, 2].map((lead) =>
    btoa("\0".repeat(lead) + bytes).slice(Math.ceil((lead * 4) / 3), Math.floor(((lead + bytes.length) * 4) / 3)),
  );
}

function inUrl(text: string): string {
  const spell = (byte: number) =>
    /[\w.~-]/.test(String.fromCharCode(byte)) ? String.fromCharCode(byte) : `%${byte.toString(16).padStart(2, "0")}`;
  return Array.from(new TextEncoder().encode(text), spell).join("").replaceAll("%20", "+");
}

/** `jsonencode` also escapes what is special in HTML. */
function inJson(text: string): string[] {
  return [JSON.stringify(text), stringifyJson(text, { escapeHtml: true })].map((json) => json.slice(1, -1));
}

/** The same for all texts that differ only in case. Upper case comes last, as a lower-case sigma depends on its place. */
export function caseless(text: string): string {
  return text.toLowerCase().toUpperCase();
}

/** How a text reads after the functions that keep all of it: those for case, space, JSON, URLs and base64. */
export function spellingsOf(text: string): string[] {
  return [text, text.trim(), ...inJson(text), inUrl(text), ...inBase64(text)].map(caseless);
}
