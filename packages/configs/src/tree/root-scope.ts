import type { Diagnostic, SourceFile } from "@planwalk/diagnostics";
import type { Scope } from "@planwalk/hcl/internal";
import { DIALECTS } from "../dialects/table.ts";
import { parseFile } from "../files/parse.ts";
import { readModule } from "../module/read-module.ts";
import { bindConstants } from "./constant-variables.ts";
import type { LoadOptions } from "./load.ts";
import { straysInLocals } from "./static-references.ts";

/**
 * For the settings of a backend and of encryption: the root module's variables, and the locals made of them. Mistakes
 * elsewhere in the files are passed over, so that the state commands work while the rest is being edited.
 */
export function earlyRootScope(files: readonly SourceFile[], options: LoadOptions): Scope {
  const { functions, workspace, cwd, constants } = options;
  let bound: ReturnType<typeof bind> | undefined;
  function bind() {
    const passedOver: Diagnostic[] = [];
    const bodies = files.map((file) => parseFile(file, options.limits).body);
    const module = readModule(bodies, DIALECTS.opentofu.dialect, passedOver);
    const { scope } = bindConstants({ module, dir: ".", functions, workspace, cwd }, (variable) => {
      const value = constants?.(variable.name, variable);
      return value && { value, range: variable.range };
    });
    return { module, scope };
  }
  return {
    functions,
    resolve(reference, path, diagnostics) {
      bound ??= bind();
      const resolved = bound.scope.resolve(reference, path, diagnostics);
      if (resolved?.value.kind === "unknown") diagnostics.push(...straysInLocals(bound.module, reference));
      return resolved;
    },
  };
}
