import { FunctionError } from "@planwalk/hcl";

const TOKEN = /\*+|\[(\^?)((?:\\.|[^\]\\])+)\]|\\?./gsu;
const CLASS_MEMBER = /(\\.|[^\\-])(?:-(\\.|[^\\-]))?|./gsu;

function malformed(): FunctionError {
  return new FunctionError("the pattern has an unfinished [ ], { } or \\");
}

const codeOf = (written: string) => written.codePointAt(written.startsWith("\\") ? 1 : 0) ?? 0;
const literal = (written: string) => `\\u{${codeOf(written).toString(16)}}`;

function classSource(members: string): string {
  return members.replace(CLASS_MEMBER, (_, low?: string, high?: string) => {
    if (low === undefined) throw malformed();
    if (high === undefined) return literal(low);
    return codeOf(low) <= codeOf(high) ? `${literal(low)}-${literal(high)}` : "";
  });
}

export function hasWildcards(name: string): boolean {
  return /[*?[{\\]/.test(name);
}

/** Matches one file name against `*`, `?`, `[a-z]`, `[^a-z]`, `{one,other}` and `\` escapes. */
export function nameMatcher(pattern: string): RegExp {
  let inAlternatives = false;
  const source = pattern.replace(TOKEN, (token, negation?: string, members?: string) => {
    if (members !== undefined) return `[${negation}${classSource(members)}]`;
    if (token === "[" || token === "\\" || (token === "{" && inAlternatives)) throw malformed();
    if (token === "{" || (token === "}" && inAlternatives)) {
      inAlternatives = !inAlternatives;
      return inAlternatives ? "(?:" : ")";
    }
    if (token === "," && inAlternatives) return "|";
    return token === "?" ? "." : token.startsWith("*") ? ".*" : literal(token);
  });
  if (inAlternatives) throw malformed();
  return new RegExp(`^${source}$`, "su");
}
