import { instanceAddress } from "@planwalk/addrs/internal";
import { localModuleDir, moduleSourceKind, Reading } from "@planwalk/configs/internal";
import type { Diagnostic } from "@planwalk/diagnostics/internal";
import type { Attribute, Block, Reference } from "@planwalk/hcl/internal";
import type { ModuleChoice, RunBlock } from "./model.ts";
import { OVERRIDE_BLOCKS, readKeyword, readOverrides } from "./read-mocks.ts";

const RUN = {
  optional: ["command", "providers", "expect_failures", "state_key", "parallel"],
  blocks: { plan_options: [], assert: [], variables: [], module: [], ...OVERRIDE_BLOCKS },
};

export function readVariables(content: Reading.Content): ReadonlyMap<string, Attribute> {
  const read = content.single("variables")?.body.readAttributes();
  content.diagnostics.push(...(read?.diagnostics ?? []));
  return read?.attributes ?? new Map();
}

export function readRun(block: Block, isParallel: boolean, diagnostics: Diagnostic[]): RunBlock {
  const content = Reading.Content.closed(block.body, RUN, diagnostics);
  const module = readModuleChoice(content.single("module"), diagnostics);
  return {
    name: Reading.readLabel(block, 0, diagnostics),
    range: block.range,
    command: readKeyword(content, "command", ["plan", "apply"]) ?? "apply",
    planning: readPlanOptions(content.single("plan_options"), diagnostics),
    variables: readVariables(content),
    module,
    stateKey: content.text("state_key") ?? (module ? `./${localModuleDir(".", module.source) ?? module.source}` : ""),
    isParallel: content.flag("parallel") ?? isParallel,
    providers: Reading.readPassedProviders(content),
    overrides: readOverrides(content.blocks(...Object.keys(OVERRIDE_BLOCKS)), diagnostics),
    assertions: Reading.readConditions(content, "assert"),
    expectedFailures: readReferences(content, "expect_failures"),
  };
}

function readReferences(content: Reading.Content, name: string): Reference[] {
  const { diagnostics } = content;
  const items = Reading.readList(content.expression(name), diagnostics);
  return items.flatMap(
    (item) => Reading.readStaticReference(Reading.withoutLegacyQuotes(item, diagnostics), diagnostics) ?? [],
  );
}

function readModuleChoice(block: Block | undefined, diagnostics: Diagnostic[]): ModuleChoice | undefined {
  if (!block) return undefined;
  const content = Reading.Content.closed(block.body, { required: ["source"], optional: ["version"] }, diagnostics);
  const [source, version] = [content.text("source"), content.text("version")];
  const range = content.expression("source")?.range;
  if (source === undefined || !range) return undefined;
  const kind = moduleSourceKind(source);
  if (kind !== "local" && kind !== "registry")
    content.report(
      "Unusable module source",
      "A run takes a local folder, written with ./ or ../, or a module of a registry.",
      range,
    );
  else if (kind === "local" && version !== undefined)
    content.report("Unusable module source", "Only a module of a registry has a version.", range);
  return { source, version, range };
}

function readPlanOptions(block: Block | undefined, diagnostics: Diagnostic[]): RunBlock["planning"] {
  if (!block) return {};
  const content = Reading.Content.closed(
    block.body,
    { optional: ["mode", "refresh", "replace", "target"] },
    diagnostics,
  );
  const mode = readKeyword(content, "mode", ["normal", "refresh-only"]);
  const refresh = content.flag("refresh");
  if (mode === "refresh-only" && refresh === false)
    content.report(
      "Options conflict",
      "A refresh-only plan without refreshing would do nothing.",
      (content.attribute("refresh") ?? block).range,
    );

  const targets = readReferences(content, "target").flatMap((one) => Reading.readTarget(one, diagnostics) ?? []);
  const replace = readReferences(content, "replace").flatMap((reference) => {
    const target = Reading.readTarget(reference, diagnostics);
    if (target?.kind === "resource" && target.resource.mode === "managed")
      return instanceAddress(target.module, target.resource, target.key);
    if (target) content.report("Cannot replace", `${target.text} is not a managed resource.`, reference.range);
    return [];
  });
  return { mode, refresh, targets, replace };
}
