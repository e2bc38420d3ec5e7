import { type Diagnostic, didYouMean, error, failed, type Outcome, ok, type Range } from "@planwalk/diagnostics";
import { convert, stringType, type Value } from "@planwalk/values";
import { LOCAL_SETTINGS, localBackend } from "./local/backend.ts";
import type { StatePaths } from "./local/file-store.ts";
import type { Backend } from "./store.ts";

export interface BackendRequest {
  /** The label of the `backend` block. */
  readonly type: string;
  readonly settings?: ReadonlyMap<string, { readonly value: Value; readonly range?: Range }>;
  readonly range?: Range;
  /** The folder that relative paths start from. */
  readonly dir: string;
  readonly paths?: StatePaths;
}

/** Any backend but `local` is an error: an empty local state in its place would plan to create everything again. */
export function openBackend({ type, settings, range, dir, paths }: BackendRequest): Outcome<Backend> {
  if (type !== "local") {
    const detail = `Planwalk cannot use the "${type}" backend. It supports only "local".${didYouMean(type, ["local"])}`;
    return failed([error("Unsupported backend", detail, range)]);
  }
  const texts = new Map<string, string>();
  const problems: Diagnostic[] = [];
  for (const [name, setting] of settings ?? []) {
    const text = convert(setting.value, stringType);
    if (!LOCAL_SETTINGS.includes(name)) {
      const detail = `The local backend has no setting "${name}".${didYouMean(name, LOCAL_SETTINGS)}`;
      problems.push(error("Unknown backend setting", detail, setting.range));
    } else if (!text.ok) {
      problems.push(error("Invalid backend setting", `"${name}" must be a string.`, setting.range));
    } else if (text.value.kind === "string") {
      if (text.value.value === "")
        problems.push(error("Invalid backend setting", `"${name}" is empty.`, setting.range));
      texts.set(name, text.value.value);
    }
  }
  return problems.length > 0 ? failed(problems) : ok(localBackend(dir, texts, paths));
}
