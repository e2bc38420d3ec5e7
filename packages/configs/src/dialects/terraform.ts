import { type Diagnostic, error, type Range } from "@planwalk/diagnostics";
import { checkRootOutput } from "../blocks/output.ts";
import { isConfigFile, isTofuFile } from "../files/names.ts";
import type { DeclaredModule } from "../module/read-module.ts";
import { TERRAFORM_VERSION } from "../versions/version.ts";
import type { DialectRules } from "./rules.ts";

export const HOW_TO_SWITCH = `For OpenTofu's language, set PLANWALK_DIALECT=opentofu, or the option dialect: "opentofu".`;

function refuseAdditions({ resources, calls, providers, imports, encryption }: DeclaredModule): Diagnostic[] {
  const refuse = (what: string, range: Range | undefined, code = "syntax-of-another-dialect") =>
    range ? [{ ...error("Syntax of another dialect", `Terraform has no ${what}. ${HOW_TO_SWITCH}`, range), code }] : [];
  const references = [
    ...[...resources.values(), ...imports].map(({ provider }) => provider),
    ...[...calls.values()].flatMap((call) => call.providers.map(({ inParent }) => inParent)),
  ];
  return [
    ...refuse("encryption block", encryption),
    ...[...resources.values()].flatMap((one) =>
      refuse("enabled argument", one.enabled?.range ?? one.overridingEnabled),
    ),
    ...[...calls.values()].flatMap((call) => refuse("lifecycle block in a call", call.lifecycleRange, "reserved-name")),
    ...[...providers.values()].flatMap(({ forEach }) =>
      refuse("for_each on a provider", forEach?.range, "reserved-name"),
    ),
    ...references.flatMap((one) =>
      refuse("key after a provider", one?.key && one.range, "malformed-provider-reference"),
    ),
  ];
}

export const TERRAFORM: DialectRules = {
  dialect: {
    name: "terraform",
    title: "Terraform",
    version: TERRAFORM_VERSION,
    registry: "registry.terraform.io",
    synonyms: new Map(),
    hasEarlyVariables: false,
    impliesModuleMoves: false,
    describesDeclarations: false,
    listsOpenings: false,
    hasAliasedFunctions: false,
    followsDeprecationsFar: true,
    warnsOfEverySetting: false,
    mocksWhilePlanning: false,
    reportsDeprecationsAt: "argument",
  },
  filesAmong: (files) => files.filter(({ name }) => isConfigFile(name) && !isTofuFile(name)),
  interpret(module, diagnostics) {
    diagnostics.push(...refuseAdditions(module));
    return module;
  },
  checkRootOutput,
  check: () => [],
};
