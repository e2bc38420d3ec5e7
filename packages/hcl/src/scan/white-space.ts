/** Unicode's white space, which JavaScript's `\s` is not quite. */
function isSpace(character: string): boolean {
  return character === "\u0085" || (character !== "\ufeff" && /\s/.test(character));
}

export function trimStart(text: string): string {
  let start = 0;
  while (start < text.length && isSpace(text.charAt(start))) start++;
  return text.slice(start);
}

export function trimEnd(text: string): string {
  let end = text.length;
  while (end > 0 && isSpace(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}
