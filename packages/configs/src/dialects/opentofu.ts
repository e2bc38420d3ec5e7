import { type Diagnostic, error, type Range, warning } from "@planwalk/diagnostics/internal";
import { checkRootOutput } from "../blocks/output.ts";
import { isConfigFile, isTofuFile } from "../files/names.ts";
import type { Removed } from "../model/module.ts";
import type { DeclaredModule } from "../module/read-module.ts";
import { checkProviderInstances } from "../providers/instances.ts";
import { checkDroppedAttributes } from "./dropped-attributes.ts";
import type { DialectRules } from "./rules.ts";

function refuseAdditions({ variables, outputs, calls, actions }: DeclaredModule): Diagnostic[] {
  const refuse = (what: string, range: Range) =>
    error(
      "Syntax of another dialect",
      `OpenTofu has no ${what}. For Terraform's language, set PLANWALK_DIALECT=terraform.`,
      range,
    );
  return [
    ...[...actions.values()].map((one) => refuse("action block", one.range)),
    ...[...variables.values()].flatMap((one) => (one.const ? refuse("const argument", one.range) : [])),
    ...[...outputs.values()].flatMap((one) => (one.type ? refuse("type on an output", one.range) : [])),
    ...[...calls.values()].flatMap((one) =>
      one.ignoreNestedDeprecations ? refuse("ignore_nested_deprecations", one.range) : [],
    ),
  ];
}

function checkDeprecations({ variables, outputs }: DeclaredModule): Diagnostic[] {
  return [...variables.values(), ...outputs.values()]
    .filter(({ deprecated }) => deprecated?.trim() === "")
    .map((one) => {
      const range = ("expression" in one && one.deprecatedRange) || one.range;
      return error("Blank deprecation message", `Say what to use in place of "${one.name}".`, range);
    });
}

function checkOverrides({ resources, calls }: DeclaredModule): Diagnostic[] {
  const detail = "As in OpenTofu, enabled is taken only from the block that is overridden.";
  return [...resources.values(), ...calls.values()].flatMap(({ overridingEnabled }) =>
    overridingEnabled ? warning("No effect in an override file", detail, overridingEnabled) : [],
  );
}

function forgettingByDefault(removed: Removed, diagnostics: Diagnostic[]): Removed {
  if (removed.isDestroyWritten) return removed;
  const detail = `${removed.from.text} will be forgotten, where Terraform would destroy it. Say which with lifecycle { destroy = false } or true.`;
  diagnostics.push(warning("A removed block does not set destroy", detail, removed.range));
  return { ...removed, destroy: false };
}

export const OPENTOFU: DialectRules = {
  dialect: {
    name: "opentofu",
    title: "OpenTofu",
    version: "1.11.5",
    registry: "registry.opentofu.org",
    synonyms: new Map([["tofu", "terraform"]]),
    hasEarlyVariables: true,
    impliesModuleMoves: true,
    describesDeclarations: true,
    listsOpenings: true,
    hasAliasedFunctions: true,
    followsDeprecationsFar: false,
    warnsOfEverySetting: true,
    mocksWhilePlanning: true,
    reportsDeprecationsAt: "block",
  },
  filesAmong(files) {
    const hidden = new Set(
      files.filter(({ name }) => isTofuFile(name)).map(({ name }) => name.replace(/\.tofu(\.json)?$/, ".tf$1")),
    );
    return files.filter(({ name }) => isConfigFile(name) && !hidden.has(name));
  },
  interpret(module, diagnostics) {
    diagnostics.push(...refuseAdditions(module), ...checkDeprecations(module), ...checkOverrides(module));
    return { ...module, removed: module.removed.map((one) => forgettingByDefault(one, diagnostics)) };
  },
  checkRootOutput: (output) => checkRootOutput({ ...output, deprecatedRange: undefined }),
  check: (node) => [...checkProviderInstances(node), ...checkDroppedAttributes(node)],
};
