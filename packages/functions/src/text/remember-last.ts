/** For a parser of one or two texts, whose input a loop gives it many times over. */
export function rememberingLast<T>(parse: (text: string, other: string) => T): (text: string, other?: string) => T {
  let last: { readonly text: string; readonly other: string; readonly parsed: T } | undefined;
  return (text, other = "") => {
    if (last?.text !== text || last.other !== other) last = { text, other, parsed: parse(text, other) };
    return last.parsed;
  };
}
