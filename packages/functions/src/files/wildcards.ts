import { FunctionError } from "@planwalk/hcl";

const FIRST_TOKEN = /^(?:\[(\^?)((?:\\.|[^\]\\])*)\]|\{((?:\\.|[^}\\])*)\}|\\?.)/su;
const CLASS_MEMBER = /(\\.|[^\\-])(?:-(\\.|[^\\-]))?|./gsu;
const UNESCAPED_COMMA = /(?<!\\),/;

type Verdict = boolean | "malformed";

const codeOf = (written: string) => written.codePointAt(written.startsWith("\\") ? 1 : 0);

function isInClass(members: string, code: number): Verdict {
  const ranges = Array.from(members.matchAll(CLASS_MEMBER), ([, low = "", high = low]) => [codeOf(low), codeOf(high)]);
  if (ranges.flat().includes(undefined)) return "malformed";
  return ranges.some(([low = 0, high = 0]) => low <= code && code <= high);
}

/** A flaw in the pattern counts only if the name gets that far, and not at all after a star. */
function matchStep(pattern: string, name: string, match: (pattern: string, name: string) => Verdict): Verdict {
  const code = name.codePointAt(0);
  if (code === undefined) return ["", "*", "**"].includes(pattern);
  const [token, negation, members, alternatives] = FIRST_TOKEN.exec(pattern) ?? [];
  if (token === undefined) return false;
  if (["[", "[]", "{", "\\"].includes(token)) return "malformed";

  const rest = pattern.slice(token.length);
  if (token === "*") {
    const characters = [...name];
    return rest === "" || characters.some((_, skipped) => match(rest, characters.slice(skipped).join("")) === true);
  }
  if (alternatives !== undefined) {
    const verdicts = alternatives.split(UNESCAPED_COMMA).map((alternative) => match(alternative + rest, name));
    return verdicts.find((verdict) => verdict !== false) ?? false;
  }
  const first = members === undefined ? token === "?" || codeOf(token) === code : isInClass(members, code);
  if (first === "malformed") return first;
  return first !== (negation === "^") && match(rest, name.slice(String.fromCodePoint(code).length));
}

export function hasWildcards(name: string): boolean {
  return /[*?[{\\]/.test(name);
}

/** Matches one file name against `*`, `?`, `[a-z]`, `[^a-z]`, `{one,other}` and `\` escapes. */
export function matchesName(pattern: string, name: string): boolean {
  // Remembered, because several stars reach the same remainders in exponentially many ways.
  const verdicts = new Map<string, Verdict>();
  const match = (patternLeft: string, nameLeft: string): Verdict => {
    const key = `${nameLeft.length}/${patternLeft}`;
    const found = verdicts.get(key) ?? matchStep(patternLeft, nameLeft, match);
    verdicts.set(key, found);
    return found;
  };
  const verdict = match(pattern, name);
  if (verdict === "malformed") throw new FunctionError("the pattern has an unfinished [ ], { } or \\");
  return verdict;
}
