import { graphemes } from "@planwalk/values/internal";

const LONGEST_IN_BYTES = 128;
const DELIMITER = /^[-_:;/\\,.(){}[\]|?!~ \t@#$%^&*+"']$/;
const ACCENTS = ["\u0301", "\u0307", "\u030c", "\u0323", "\u0338", "\u11a8"];

/**
 * The part of `text` that stays as it is whatever is appended: an accent could still change its last character.
 * How much is kept shows in `startswith` and `==`, so this keeps just what Terraform keeps.
 */
export function stablePrefix(text: string): string {
  const characters = graphemes(text.normalize());
  const last = characters.at(-1) ?? "";
  const takesAccent = ACCENTS.some((accent) => (last + accent).normalize() !== last + accent);
  const lineBreak = takesAccent ? -1 : characters.findIndex((character) => character === "\n" || character === "\r");
  if (lineBreak >= 0) return characters.slice(0, lineBreak).join("");
  return (DELIMITER.test(last) ? characters : characters.slice(0, -1)).join("");
}

/** What is certain of a template's result, given the text before its first unknown part. */
export function templatePrefix(text: string): string {
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(LONGEST_IN_BYTES));
  return stablePrefix(text.slice(0, read));
}
