import type { Config } from "@planwalk/configs/internal";
import { isJsonObject, type Json } from "@planwalk/values/internal";
import { configurationJson } from "./configuration-json.ts";

const LEFT_OUT = new Set(["expression", "expressions", "count_expression", "for_each_expression", "module"]);
/** Their keys are the user's names, and not fields. */
const TABLES = new Set(["outputs", "module_calls", "provider_config"]);

function outline(json: Json, isTable = false): Json {
  if (Array.isArray(json)) return json.map((item) => outline(item));
  if (!isJsonObject(json)) return json;
  const kept = Object.entries(json).filter(([name]) => isTable || !LEFT_OUT.has(name));
  return Object.fromEntries(
    kept.map(([name, inner]) => [
      name,
      !isTable && name === "variables" ? inner : outline(inner, !isTable && TABLES.has(name)),
    ]),
  );
}

/** What the root module declares, without its expressions and the modules that it calls. It needs no schema. */
export function singleModuleJson(config: Config): Json {
  return outline(configurationJson(config, () => undefined));
}
