// The CLI configuration is written in the first version of HCL, or in JSON. Quoted names, which it needs, are not
// valid in the language of modules, so it has this small reader, which takes both forms.
import { refuse } from "../refusal.ts";

export type Setting = string | readonly Setting[] | Section;

export interface Section {
  readonly members: readonly Entry[];
}

/** `a "b" { … }` reads as `a = { b = { … } }`. */
export interface Entry {
  readonly name: string;
  readonly value: Setting;
  /** `FILE:LINE`. Messages give this and never quote the line, which may hold a token. */
  readonly place: string;
}

interface Token {
  readonly kind: "text" | "sign" | "end";
  readonly text: string;
  readonly place: string;
}

const TOKEN = /(\s+|(?:#|\/\/).*|\/\*[\s\S]*?\*\/)|([{}[\]=:,])|("(?:[^"\\\n]|\\.)*")|[\w.-]+/y;
const MOST_LEVELS = 50;

function unquote(quoted: string, place: string): string {
  try {
    return JSON.parse(quoted);
  } catch {
    return refuse(`The string at ${place} has an invalid escape. Write a backslash as two.`);
  }
}

function tokensOf(file: string, text: string): Token[] {
  const tokens: Token[] = [];
  let line = 1;
  for (let at = 0; at < text.length; at = TOKEN.lastIndex) {
    const place = `${file}:${line}`;
    TOKEN.lastIndex = at;
    const [whole, gap, sign, quoted] = TOKEN.exec(text) ?? refuse(`The syntax at ${place} is not valid.`);
    if (gap) line += gap.split("\n").length - 1;
    else tokens.push({ kind: sign ? "sign" : "text", text: quoted ? unquote(quoted, place) : whole, place });
  }
  return tokens;
}

export function parseSettings(file: string, text: string): readonly Entry[] {
  const tokens = tokensOf(file, text);
  const end: Token = { kind: "end", text: "", place: tokens.at(-1)?.place ?? file };
  let at = 0;
  const peek = () => tokens[at] ?? end;
  const sees = (sign: string) => peek().kind === "sign" && peek().text === sign;
  const skips = (sign: string) => sees(sign) && ++at > 0;

  function word(what: string): string {
    const token = peek();
    if (token.kind !== "text") refuse(`${what} is expected at ${token.place}.`);
    at++;
    return token.text;
  }

  function sequence<T>(isOver: () => boolean, item: () => T): T[] {
    const items: T[] = [];
    for (; !isOver(); skips(",")) items.push(item());
    return items;
  }

  function entry(level: number): Entry {
    const { place } = peek();
    const name = word("A name");
    if (level > MOST_LEVELS) refuse(`The settings at ${place} are nested too deeply.`);
    const hasValue = skips("=") || skips(":") || sees("{");
    return { name, place, value: hasValue ? value(level + 1) : { members: [entry(level + 1)] } };
  }

  function value(level: number): Setting {
    if (level > MOST_LEVELS) refuse(`The settings at ${peek().place} are nested too deeply.`);
    const endsAt = (sign: string) => () => skips(sign);
    if (skips("{")) return { members: sequence(endsAt("}"), () => entry(level)) };
    return skips("[") ? sequence(endsAt("]"), () => value(level + 1)) : word("A value");
  }

  const isAtEnd = () => peek() === end;
  return sequence(isAtEnd, () => (sees("{") ? entriesOf({ name: "", place: file, value: value(0) }) : entry(0))).flat();
}

/** JSON may write a block as a list of objects. */
export function entriesOf(entry: Entry): readonly Entry[] {
  const { name, place, value } = entry;
  if (typeof value === "string") refuse(`"${name}" at ${place} must be a block.`);
  return "members" in value ? value.members : value.flatMap((item) => entriesOf({ ...entry, value: item }));
}

export function textOf({ name, place, value }: Entry): string {
  return typeof value === "string" ? value : refuse(`"${name}" at ${place} must be a string.`);
}

export function listOf(entry: Entry): string[] {
  const { name, place, value } = entry;
  if (typeof value === "string" || "members" in value) refuse(`"${name}" at ${place} must be a list.`);
  return value.map((item) => textOf({ ...entry, value: item }));
}
