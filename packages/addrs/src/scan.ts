import { error, type Failure, failed, type Outcome, ok } from "@planwalk/diagnostics";
import { ANY_KEY, type InstanceKey } from "./keys.ts";
import type { AddressStep } from "./modules.ts";

const NAME = /\s*([A-Za-z_\u0080-\uffff][\w\u0080-\uffff-]*)\s*/y;
const KEY = /\[\s*(?:(\d+)|(\*)|"((?:[^"\\\n\r]|\\.)*)")\s*\]\s*/y;
const ESCAPE = /\\(?:u[\da-fA-F]{4}|U[\da-fA-F]{8}|[\s\S])|\$?\$\{|%?%\{/g;

export function invalidAddress(text: string, reason: string): Failure {
  return failed([error("Unusable address", `Cannot read ${JSON.stringify(text)} as an address. ${reason}`)]);
}

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

function isName(text: string): boolean {
  return !/[\u0080-\uffff]/.test(text) || /^[\p{ID_Start}_][\p{ID_Continue}-]*$/u.test(text);
}

function decodeEscape(written: string): string | undefined {
  // Without its doubled sign, it would begin an interpolation or a directive.
  if (!written.startsWith("\\")) return written.length === 3 ? written.slice(1) : undefined;
  if (written.length === 2) return /[nrt"\\]$/.test(written) ? JSON.parse(`"${written}"`) : undefined;
  const code = Number.parseInt(written.slice(2), 16);
  const isSurrogate = code >= 0xd800 && code <= 0xdfff;
  return code > 0x10ffff || isSurrogate ? undefined : String.fromCodePoint(code);
}

/** Gives nothing for a key that is malformed. */
function decodeKey([, digits, star, quoted = ""]: RegExpExecArray): InstanceKey {
  if (star) return ANY_KEY;
  if (digits) return Number.isSafeInteger(Number(digits)) ? Number(digits) : undefined;
  let valid = true;
  const text = quoted.replace(ESCAPE, (written) => {
    const decoded = decodeEscape(written);
    valid &&= decoded !== undefined;
    return decoded ?? "";
  });
  return valid ? text.normalize("NFC") : undefined;
}

/** Splits `a.b["k"].c` into names with their keys. */
export function scanSteps(text: string): Outcome<AddressStep[]> {
  const steps: AddressStep[] = [];
  for (let at = 0; ; at++) {
    const word = matchAt(NAME, text, at);
    const name = word?.[1];
    if (!word || !name || !isName(name)) return invalidAddress(text, `A name is expected at character ${at + 1}.`);
    at += word[0].length;

    let key: InstanceKey;
    if (text[at] === "[") {
      const brackets = matchAt(KEY, text, at);
      key = brackets ? decodeKey(brackets) : undefined;
      if (!brackets || key === undefined) {
        return invalidAddress(text, "A key is a whole number or a string in double quotes, which a shell may remove.");
      }
      at += brackets[0].length;
    }
    steps.push({ name, key });
    if (at === text.length) return ok(steps);
    if (text[at] !== ".") return invalidAddress(text, `A dot is expected at character ${at + 1}.`);
  }
}
