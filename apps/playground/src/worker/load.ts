import { type Config, type LoadedConfig, loadConfig, memorySource, requiredProviders } from "@planwalk/configs";
import { type Diagnostic, error, hasErrors, warning } from "@planwalk/diagnostics/internal";
import { createFunctions } from "@planwalk/functions";
import type { Files } from "../messages.ts";
import { host } from "./host.ts";

/** The engine would advise `init` or `-var` for these, and a page has neither. */
function* unavailableIn(config: Config): Iterable<Diagnostic> {
  for (const { source, range } of requiredProviders(config)) {
    if (host.providers(source)) continue;
    const detail = `The playground has no provider "${source.type}". Use the cloud_ types or terraform_data.`;
    yield error("Provider not available", detail, range);
  }
  const { variables, backend } = config.root.module;
  for (const { name, range, default: value } of variables.values()) {
    if (!value) yield error("Variable needs a default", `Nothing else can set "${name}" in the playground.`, range);
  }
  if (backend) yield warning("Backend not used", "The playground keeps the state in this page.", backend.range);
}

export function load(files: Files): LoadedConfig {
  const { functionHost, limits } = host;
  const functions = createFunctions({ host: functionHost, impure: "unknown", limits });
  const { config, diagnostics } = loadConfig(memorySource(files), { functions, limits });
  return { config, diagnostics: hasErrors(diagnostics) ? diagnostics : [...diagnostics, ...unavailableIn(config)] };
}
