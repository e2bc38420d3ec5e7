import type { ModuleNode } from "@planwalk/configs/internal";
import { providerSchemaToJson } from "@planwalk/schema";
import { operationOptions, workspaceFor } from "../arguments/options.ts";
import type { Invocation } from "../command.ts";
import { providerTypes } from "../views/provider-types.ts";
import { treeLines } from "../views/tree.ts";

export async function requirements(invocation: Invocation): Promise<number> {
  const { flags, view } = invocation;
  const workspace = await workspaceFor(invocation);
  const testDirectory = flags.text("test-directory") ?? "tests";
  const config = view.take(await workspace.configuration({ ...operationOptions(invocation), testDirectory }));
  if (!config) return 1;
  return view.conclude(await workspace.state.read(), (file) => {
    for (const line of ["The configuration needs:", ".", ...treeOf(config.root)]) view.line(line);
    for (const helper of config.modules.filter(({ parent }) => !parent).slice(1)) {
      view.line();
      for (const line of ["A module of the tests needs:", helper.dir, ...treeOf(helper)]) view.line(line);
    }
    const stored = new Set([...(file?.state.resources() ?? [])].map(({ provider }) => provider.source.text));
    if (stored.size > 0) view.rendered("\nThe state needs:");
    for (const source of [...stored].sort()) view.line(`    provider[${source}]`);
  });
}

function treeOf({ module, children }: ModuleNode): string[] {
  const constraints = new Map<string, readonly string[]>();
  for (const { providerSource } of module.resources.values()) constraints.set(providerSource.text, []);
  for (const { source, version } of module.providers.values())
    constraints.set(source.text, version ? [version.text] : []);
  for (const required of module.requiredProviders.values()) constraints.set(required.source.text, required.constraints);
  const branches = [
    ...[...constraints]
      .map(([source, versions]) => `provider[${source}] ${versions.join(", ")}`.trim())
      .sort()
      .map((line) => [line]),
    ...[...children].map(([name, child]) => [`module.${name}`, ...treeOf(child)]),
  ];
  return treeLines(branches);
}

export async function schemas(invocation: Invocation): Promise<number> {
  const { flags, view } = invocation;
  if (!flags.isOn("json")) return view.fail("Missing flag", "Schemas are printed only as JSON. Add -json.");
  const workspace = await workspaceFor(invocation);
  return view.conclude(await workspace.providerSchemas(operationOptions(invocation)), (schemas) => {
    const entries = [...schemas].map(([source, schema]) => [source, providerSchemaToJson(schema)]);
    view.document({
      format_version: "1.0",
      ...(entries.length > 0 && { provider_schemas: Object.fromEntries(entries) }),
    });
  });
}

export async function types(invocation: Invocation): Promise<number> {
  const { view } = invocation;
  const workspace = await workspaceFor(invocation);
  const options = operationOptions(invocation);
  const config = view.take(await workspace.configuration(options));
  if (!config) return 1;
  return view.conclude(await workspace.providerSchemas(options), (schemas) =>
    view.rendered(providerTypes(config, schemas)),
  );
}
