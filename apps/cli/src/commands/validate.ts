import type { Diagnostic } from "@planwalk/diagnostics";
import { diagnosticToJson } from "@planwalk/render";
import { operationOptions, workspaceFor } from "../arguments/options.ts";
import type { Invocation } from "../command.ts";

export async function validate(invocation: Invocation): Promise<number> {
  const { flags } = invocation;
  const workspace = await workspaceFor(invocation);
  return showValidation(
    invocation,
    await workspace.validate({
      ...operationOptions(invocation),
      testDirectory: flags.text("test-directory"),
      tests: !flags.isOn("no-tests"),
    }),
  );
}

export function showValidation({ flags, view }: Invocation, diagnostics: readonly Diagnostic[]): number {
  const errors = diagnostics.filter(({ severity }) => severity === "error").length;
  if (flags.isOn("json")) {
    const counts = { error_count: errors, warning_count: diagnostics.length - errors };
    view.document(
      { format_version: "1.0", valid: errors === 0, ...counts, diagnostics: diagnostics.map(diagnosticToJson) },
      "  ",
    );
  } else {
    view.report(diagnostics);
    if (errors === 0) view.line("No errors found.", "success");
  }
  return errors === 0 ? 0 : 1;
}
