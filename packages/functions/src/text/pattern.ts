import { FunctionError } from "@planwalk/hcl";
import { RE2JS, RE2JSSyntaxException } from "re2js";
import { respellUnicodeClasses } from "./unicode-classes.ts";

export interface Match {
  readonly start: number;
  readonly end: number;
  /** The whole match and then each group, which is `undefined` if it took no part. */
  readonly groups: readonly (string | undefined)[];
}

/** A regular expression in RE2's syntax, which matches in linear time. */
export interface Pattern {
  /** One for each group from the first on; `undefined` where it has no name. */
  readonly names: readonly (string | undefined)[];
  matches(text: string, most?: number): Match[];
}

/** A loop uses one pattern many times, and compiling costs far more than matching. */
const CACHE_SIZE = 256;
const cache = new Map<string, Pattern>();

export function compilePattern(source: string, argumentIndex: number): Pattern {
  const known = cache.get(source);
  if (known) return known;
  const pattern = toPattern(source, argumentIndex);
  if (cache.size >= CACHE_SIZE) cache.clear();
  cache.set(source, pattern);
  return pattern;
}

function compile(source: string, argumentIndex: number): RE2JS {
  try {
    return RE2JS.compile(source);
  } catch (error) {
    if (!(error instanceof RE2JSSyntaxException)) throw error;
    throw new FunctionError(`the regular expression is not valid: ${error.getDescription()}`, argumentIndex);
  }
}

/** Quoted text, escapes and classes, which hide parentheses; then the opening of a group, with or without a name. */
const GROUP_OPENING =
  /\\Q.*?(?:\\E|$)|\\[pP]\{[^}]*\}|\\.|\[\^?\]?(?:\[:\^?\w+:\]|\\.|[^\]\\])*\]|\((?:\?P?<(\w+)>|(?!\?))/gs;

function toPattern(source: string, argumentIndex: number): Pattern {
  // The names are kept here and taken out of the source, because the library refuses one that repeats.
  const names: (string | undefined)[] = [];
  const nameless = source.replace(GROUP_OPENING, (token, name: string | undefined, offset: number) => {
    if (!token.startsWith("(")) return token.startsWith("\\Q") ? token : respellUnicodeClasses(token);
    names.push(name);
    return source[offset + token.length] === "?" ? token : "(";
  });
  const expression = compile(nameless, argumentIndex);
  return { names, matches: (text, most = text.length + 1) => allMatches(expression, text, most) };
}

function allMatches(expression: RE2JS, text: string, most: number): Match[] {
  // For each match, where the whole and then each group starts and ends. The library's matcher would search twice.
  const found: (readonly [number, number, ...number[]])[] = expression.re2().findAllSubmatchIndex(text, most) ?? [];
  return found.map((bounds) => {
    const groups: (string | undefined)[] = [];
    for (let at = 0; at < bounds.length; at += 2)
      groups.push(bounds[at] === -1 ? undefined : text.slice(bounds[at], bounds[at + 1]));
    return { start: bounds[0], end: bounds[1], groups };
  });
}
