import type { Type } from "@planwalk/values";
import { hasDynamic, isSequence, Numbers, type Value } from "@planwalk/values/internal";

const ESCAPES: Readonly<Record<string, string>> = { "\n": "\\n", "\r": "\\r", "\t": "\\t", '"': '\\"', "\\": "\\\\" };

/** Text from a remote object stays text: it starts no template, and hides nothing from a reviewer. */
export function quoted(text: string): string {
  const spelled = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const escaped = text
    .replace(/["\\\p{Cc}\u2028-\u202e\u2066-\u2069]/gu, (character) => ESCAPES[character] ?? spelled(character))
    .replace(/\$+(?=\{)|%+(?=\{)/g, (run) => [...run.slice(1)].map(spelled).join("") + run.charAt(0).repeat(2));
  return `"${escaped}"`;
}

export function enclosed(brackets: "[]" | "{}", lines: readonly string[]): string {
  return lines.length === 0 ? brackets : `${brackets[0]}\n${lines.join("\n")}\n${brackets[1]}`;
}

/** An expression that gives a known value back, once it is converted to `wanted`. It is not indented. */
export function literal(value: Value, wanted: Type): string {
  const inner = (part: Value) => literal(part, wanted);
  // Nothing converts to a dynamic type, so there the expression must say what kind of collection it is.
  const typed = (text: string) =>
    hasDynamic(wanted) && /^(list|set|map)$/.test(value.kind) ? `to${value.kind}(${text})` : text;
  if (value.kind === "null" || value.kind === "unknown") return "null";
  if (value.kind === "string") return quoted(value.value);
  if (value.kind === "number") return Numbers.toText(value.value);
  if (value.kind === "bool") return String(value.value);
  if (isSequence(value)) {
    const items = value.items.map(inner);
    const isShort = items.join(", ").length <= 80 && !items.some((item) => item.includes("\n"));
    return typed(
      isShort
        ? `[${items.join(", ")}]`
        : enclosed(
            "[]",
            items.map((item) => `${item},`),
          ),
    );
  }
  return typed(
    enclosed(
      "{}",
      Array.from(value.entries, ([key, entry]) => `${keyText(key)} = ${inner(entry)}`),
    ),
  );
}

export function keyText(key: string): string {
  return /^(?!for$)[a-zA-Z_][\w-]*$/.test(key) ? key : quoted(key);
}
