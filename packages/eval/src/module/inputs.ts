import type { Variable } from "@planwalk/configs/internal";
import { FAILED, type OrFailed, warning } from "@planwalk/diagnostics/internal";
import { identical, unknownValue } from "@planwalk/values/internal";
import type { Evaluated } from "../cells/instances.ts";
import { evaluateVariable, type GivenValue } from "../declarations/variables.ts";
import { reportDeprecated } from "../expressions/deprecation.ts";
import { evaluateNamed } from "../expressions/remembered.ts";
import type { Site } from "../scope/scope.ts";
import type { ModuleInstance, Walk } from "./walk.ts";

/** A module's variable: from the caller's argument, or in the root module from what the walk is given. */
export async function evaluateInput(
  module: ModuleInstance,
  variable: Variable,
  walk: Pick<Walk, "given" | "surroundings">,
): Promise<OrFailed<Evaluated>> {
  const { caller, site, kind } = module;
  if (!caller && kind === "template") return evaluateVariable(site, variable, { value: unknownValue() }, undefined);
  const input = caller ? await argumentFor(module, caller, variable) : { given: walk.given(variable), wait: undefined };
  if (!input) return FAILED;

  const { given, wait } = input;
  if (variable.deprecated !== undefined && given) warnOfDeprecated(module, variable, given, walk.surroundings.applying);
  return evaluateVariable(site, variable, given, wait);
}

function warnOfDeprecated(module: ModuleInstance, variable: Variable, given: GivenValue, isApplying: boolean): void {
  const { caller, site, kind } = module;
  const { followsDeprecationsFar, reportsDeprecationsAt, warnsOfEverySetting } = module.static.node.module.dialect;
  if ((caller ?? site).scope.ignoresDeprecations || (kind === "template" && !followsDeprecationsFar)) return;
  // An apply is given every root variable, with the default where none was set.
  const isDefault = !caller && !given.range && variable.default && identical(given.value, variable.default);
  const isUnset = given.value.kind === "null" || isDefault;
  if (warnsOfEverySetting ? isApplying && !caller : isUnset) return;
  const range = caller ? given.range : reportsDeprecationsAt === "argument" ? variable.deprecatedRange : undefined;
  const detail = `Variable "${variable.name}" is deprecated. ${variable.deprecated}`;
  site.reporter.report([warning("Use of a deprecated variable", detail, range ?? variable.range)]);
}

async function argumentFor(module: ModuleInstance, caller: Site, variable: Variable) {
  const argument = module.static.node.call?.arguments.get(variable.name)?.expression;
  // The loader has reported the missing argument.
  if (!argument && !variable.default && module.recovers) return FAILED;
  if (!argument) return { given: undefined, wait: caller.wait };
  const evaluated = await evaluateNamed(caller, argument, {
    scope: module,
    name: `var.${variable.name}`,
    isEphemeral: variable.ephemeral,
  });
  if (!evaluated) return FAILED;
  const unmarked = reportDeprecated(caller, evaluated.value, () => argument.range);
  // Where the marks stay on, the module hears of the deprecation too if it uses the value.
  const value = module.static.node.module.dialect.followsDeprecationsFar ? evaluated.value : unmarked;
  return { given: { value, range: argument.range } satisfies GivenValue, wait: evaluated.wait };
}
