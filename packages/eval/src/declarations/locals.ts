import type { Local } from "@planwalk/configs/internal";
import { FAILED, type OrFailed } from "@planwalk/diagnostics/internal";
import type { Evaluated } from "../cells/instances.ts";
import { reportIfDeprecatedItself } from "../expressions/deprecation.ts";
import { evaluateNamed } from "../expressions/remembered.ts";
import type { Site } from "../scope/scope.ts";

export async function evaluateLocal(site: Site, local: Local): Promise<OrFailed<Evaluated>> {
  const evaluated = await evaluateNamed({ ...site, owner: local }, local.expression, {
    scope: site.scope,
    name: `local.${local.name}`,
  });
  if (!evaluated) return FAILED;
  return { value: reportIfDeprecatedItself(site, evaluated.value, local.expression.range), wait: evaluated.wait };
}
