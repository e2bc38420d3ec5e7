import { type Expression, evaluate, type Reference } from "@planwalk/hcl";
import type { PreparedBody } from "@planwalk/schema";
import { type Path, unknownValue } from "@planwalk/values";
import type { Uses } from "../scope/names.ts";
import type { Scope, Site, Unknown } from "../scope/scope.ts";
import { PendingCall } from "./provider-functions.ts";
import { Resolver } from "./resolver.ts";

type Lead = readonly [Site, Expression | PreparedBody];

/** Follows an evaluated expression back through locals, variables and outputs to the unknowns that it reads. */
export function unknownsBehind(site: Site, source: Expression | PreparedBody): Unknown[] {
  const found = new Map<string, Unknown>();
  const followed = new Map<Scope, Set<object>>();
  const leads: Lead[] = [[site, source]];
  for (const [at, next] of leads) {
    const seen = followed.get(at.scope) ?? new Set();
    if (seen.has(next)) continue;
    followed.set(at.scope, seen.add(next));

    const uses = at.scope.uses(next);
    for (const { reference, referent } of uses.resolved) {
      const path = pathIfUnknown(at, uses, reference);
      if (!path) continue;
      if (referent.kind === "builtin") {
        if (referent.name === "each.value" && at.forEach) leads.push([at.scope.site, at.forEach]);
        continue;
      }
      const explanation = at.scope.explain(at, referent, path, reference);
      for (const lead of explanation.leads ?? []) leads.push(lead);
      for (const unknown of explanation.unknowns ?? []) found.set(unknown.text, unknown);
    }
  }
  return [...found.values()];
}

/** The steps of a reference whose value is not wholly known. One that needs a loop's variable counts as all that it names. */
function pathIfUnknown(site: Site, uses: Uses, reference: Reference): Path | undefined {
  const resolver = new Resolver(site, uses);
  let steps: Path = [];
  try {
    const { value, diagnostics } = evaluate(reference, {
      functions: resolver.functions,
      resolve(inner, path) {
        if (inner === reference) steps = path;
        return uses.referentOf(inner)
          ? resolver.resolve(inner, path)
          : { value: unknownValue(), consumed: path.length };
      },
    });
    return diagnostics.length > 0 || value.isWhollyKnown ? undefined : steps;
  } catch (thrown) {
    if (thrown instanceof PendingCall) return undefined;
    throw thrown;
  }
}
