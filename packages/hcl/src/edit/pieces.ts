import { hasErrors } from "@planwalk/diagnostics";
import { parseNative } from "../parse/parse.ts";
import { quoted } from "./literal.ts";

// The pieces of code that a caller gives. Each is checked alone, so that none can reach past its place.

function parsedAlone(call: string, name: string, code: string, wanted: string) {
  const { body, diagnostics } = parseNative({ name, text: `${code}\n` });
  if (hasErrors(diagnostics)) throw new TypeError(`${call}(): ${name} must be ${wanted}. ${diagnostics[0]?.detail}`);
  return body.readAll();
}

export function checkedName(call: string, name: string, given: string): string {
  const isName = typeof given === "string" && /^[\p{ID_Start}_][\p{ID_Continue}-]*$/u.test(given);
  if (!isName) throw new TypeError(`${call}(): ${name} must be a name of letters, digits, "_" and "-".`);
  return given;
}

export function checkedExpression(call: string, given: string): string {
  const wanted = "the text of one expression, such as toHcl gives";
  const code = typeof given === "string" ? `value = ${given.trim()}` : "";
  const { attributes } = parsedAlone(call, "expression", code, wanted);
  if (attributes.get("value")?.range.end !== code.length)
    throw new TypeError(`${call}(): expression must be ${wanted}.`);
  return given.trim();
}

export function headerText(call: string, type: string, labels: readonly string[]): string {
  if (!Array.isArray(labels) || labels.some((label) => typeof label !== "string"))
    throw new TypeError(`${call}(): labels must be an array of strings.`);
  return [checkedName(call, "type", type), ...labels.map(quoted)].join(" ");
}

export function checkedBlock(call: string, given: string): string {
  const wanted = "the text of one block";
  const code = typeof given === "string" ? given.trim() : "";
  const [block] = parsedAlone(call, "code", code, wanted).blocks;
  if (block?.range.start !== 0 || block.body.range.end !== code.length)
    throw new TypeError(`${call}(): code must be ${wanted}.`);
  return code;
}
