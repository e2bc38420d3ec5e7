import type { StoredOutput } from "@planwalk/states";
import { describeType, Numbers, quote, sortedByKey, type Type, type Value } from "@planwalk/values/internal";
import { escapeControls, escapeLine } from "./text/escape.ts";

export const UNKNOWN = "(known after apply)";
export const SENSITIVE = "(sensitive value)";

function nullText(type: Type): string {
  switch (type.kind) {
    case "dynamic":
      return "null";
    case "string":
    case "number":
    case "bool":
      return `to${type.kind}(null)`;
    case "tuple":
    case "object":
      return `null /* ${type.kind} */`;
    case "list":
    case "set":
    case "map":
      return `to${type.kind}(null) /* of ${type.element.kind === "dynamic" ? "dynamic" : describeType(type.element)} */`;
  }
}

function heredoc(text: string, indent: string): string {
  const lines = escapeControls(text).split("\n");
  const taken = new Set(lines.map((line) => line.trim()));
  let delimiter = "EOT";
  while (taken.has(delimiter)) delimiter += "_";
  return [`<<${indent === "" ? "" : "-"}${delimiter}`, ...lines, delimiter].join(`\n${indent}`);
}

/** A list, set or map is wrapped in its conversion function, so that the text shows the type. */
function enclosed(kind: Value["kind"], brackets: "[]" | "{}", lines: readonly string[], indent: string): string {
  const inside = lines.length === 0 ? "" : `${lines.map((line) => `\n${indent}  ${line}`).join("")}\n${indent}`;
  const literal = `${brackets[0]}${inside}${brackets[1]}`;
  return kind === "tuple" || kind === "object" ? literal : `to${kind}(${literal})`;
}

function valueText(value: Value, indent: string): string {
  if (value.kind === "unknown") return UNKNOWN;
  if (value.marks.includes("sensitive")) return SENSITIVE;
  if (value.marks.includes("ephemeral")) return "(ephemeral value)";
  switch (value.kind) {
    case "null":
      return nullText(value.type);
    case "string":
      return value.value.includes("\n") ? heredoc(value.value, indent) : quote(value.value);
    case "number":
      return Numbers.toText(value.value);
    case "bool":
      return String(value.value);
    case "list":
    case "set":
    case "tuple": {
      const lines = value.items.map((item) => `${valueText(item, `${indent}  `)},`);
      return enclosed(value.kind, "[]", lines, indent);
    }
    case "map":
    case "object": {
      const lines = [...value.entries].map(([key, entry]) => `${quote(key)} = ${valueText(entry, `${indent}  `)}`);
      return enclosed(value.kind, "{}", lines, indent);
    }
  }
}

/** As `console` and `output NAME` print it, without a final line feed. */
export function renderValue(value: Value): string {
  return valueText(value, "");
}

/** One `name = value` for each output, as `output` and the end of `apply` print them. */
export function renderOutputs(outputs: ReadonlyMap<string, StoredOutput>): string {
  return [...sortedByKey(outputs)]
    .map(([name, { value, sensitive }]) => `${escapeLine(name)} = ${sensitive ? "<sensitive>" : renderValue(value)}\n`)
    .join("");
}
