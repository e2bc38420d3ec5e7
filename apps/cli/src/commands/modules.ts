import type { JsonObject } from "@planwalk/values";
import type { CalledModule } from "@planwalk/workspace";
import { operationOptions, workspaceFor } from "../arguments/options.ts";
import type { Invocation } from "../command.ts";
import { treeLines } from "../views/tree.ts";

export async function modules(invocation: Invocation): Promise<number> {
  const { flags, view } = invocation;
  const workspace = await workspaceFor(invocation);
  return view.conclude(await workspace.modules(operationOptions(invocation)), (calls) => {
    if (flags.isOn("json")) view.document({ format_version: "1.0", modules: calls.length > 0 ? records(calls) : null });
    else if (calls.length === 0) view.line("The configuration calls no module.");
    else for (const line of ["The configuration calls:", ".", ...treeOf(calls)]) view.line(line);
  });
}

function records(calls: readonly CalledModule[]): JsonObject[] {
  return calls.flatMap(({ name, source, version = "", calls }) => [{ key: name, source, version }, ...records(calls)]);
}

function treeOf(calls: readonly CalledModule[]): string[] {
  const title = ({ name, source, version, constraint }: CalledModule) =>
    [`"${name}"[${source}]`, version, constraint && `(${constraint})`].filter(Boolean).join(" ");
  return treeLines(calls.map((call) => [title(call), ...treeOf(call.calls)]));
}
