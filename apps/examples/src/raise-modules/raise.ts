import { type Expression, editFile, evaluate, toHcl } from "@planwalk/hcl";
import { errorsIn } from "../findings.ts";

const ONE_BOUND = /^(\s*(?:=|>=|~>)?\s*v?)(\d+(?:\.\d+){0,2})(\s*)$/;

function constantText(expression: Expression | undefined): string | undefined {
  const value = expression && evaluate(expression).value;
  return value?.kind === "string" ? value.value : undefined;
}

/** It keeps the operator and the number of places, since `~> 5.1` allows more than `~> 5.1.0` does. */
function raised(constraint: string, version: string): string | undefined {
  const [, operator, old, trailing] = ONE_BOUND.exec(constraint) ?? [];
  if (old === undefined) return undefined;
  const places = operator?.includes("~>") ? old.split(".").length : 3;
  const wanted = version.split(".").slice(0, places).join(".");
  return wanted.localeCompare(old, "en", { numeric: true }) > 0 ? `${operator}${wanted}${trailing}` : constraint;
}

/** Raises each call of a registry module, and of its submodules, to `version`. It never lowers one. */
export function raiseModules(file: { name: string; text: string }, module: string, version: string) {
  const opened = editFile(file);
  if (!opened.ok) return { text: file.text, notes: errorsIn(opened.diagnostics) };
  const notes: string[] = [];
  for (const call of opened.value.blocks("module")) {
    const source = constantText(call.attributes.get("source")?.expression);
    if (source?.replace(/^registry\.terraform\.io\//, "").split("//")[0] !== module) continue;
    const old = constantText(call.attributes.get("version")?.expression);
    const next = old && raised(old, version);
    const where = `${file.name}: module.${call.labels[0]}`;
    if (!next) notes.push(`${where} is left alone: its version is not one constant bound`);
    else if (next !== old) {
      call.setAttribute("version", toHcl(next));
      notes.push(`${where}: ${old} -> ${next}`);
    }
  }
  return { text: opened.value.text, notes };
}
