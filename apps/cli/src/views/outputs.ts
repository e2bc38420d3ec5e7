import { renderOutputs } from "@planwalk/render";
import type { StoredOutput } from "@planwalk/states";
import { containsMark, type JsonObject, sortedByKey, typeToJson, valueToJson } from "@planwalk/values/internal";
import type { View } from "./view.ts";

export function outputsJson(
  outputs: ReadonlyMap<string, StoredOutput>,
  sensitiveValues: "shown" | "hidden",
): JsonObject {
  const entries = [...sortedByKey(outputs)].map(([name, output]) => {
    const sensitive = output.sensitive || containsMark(output.value, "sensitive");
    const description = { sensitive, type: typeToJson(output.value.type) };
    const isHidden = sensitive && sensitiveValues === "hidden";
    return [name, isHidden ? description : { ...description, value: valueToJson(output.value) }];
  });
  return Object.fromEntries(entries);
}

export function showOutputs(view: View, outputs: ReadonlyMap<string, StoredOutput>): void {
  if (view.isJson) view.event("outputs", `Outputs: ${outputs.size}`, { outputs: outputsJson(outputs, "hidden") });
  else if (outputs.size > 0) {
    view.line();
    view.line("Outputs:", "success");
    view.rendered(`\n${renderOutputs(outputs)}`);
  }
}
