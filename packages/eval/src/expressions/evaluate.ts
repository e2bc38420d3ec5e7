import { joinWaits, type Wait } from "@planwalk/deferring";
import type { Range } from "@planwalk/diagnostics";
import { type Evaluation, type Expression, evaluate, type Reference, staticPath } from "@planwalk/hcl";
import type { PreparedBody } from "@planwalk/schema";
import type { Path } from "@planwalk/values";
import type { Evaluated } from "../instances.ts";
import type { Named } from "../static/named.ts";
import type { Source, Uses } from "../static/static-module.ts";
import { reportDeprecated } from "../values/deprecation.ts";
import { constantOf, noteIfConstant } from "./constants.ts";
import { checkReach, misplacedReferences, read, whenReady } from "./prerequisites.ts";
import { PendingCall } from "./provider-functions.ts";
import { recovers, report, type Site } from "./site.ts";
import { SiteScope, select } from "./site-scope.ts";

/**
 * Waits for what an expression or body refers to, then evaluates it. There is no result after an error: a new one is
 * reported, and one upstream is not reported again.
 */
export async function evaluateAt(site: Site, source: Expression | PreparedBody): Promise<Evaluated | undefined> {
  const uses = site.module.static.uses(source);
  const constant = constantOf(uses);
  return constant ? { value: constant, wait: site.wait } : evaluateWhenReady(site, source, uses);
}

/** Evaluates a block's arguments, and warns of each that uses a deprecated value. */
export async function evaluateBody(site: Site, body: PreparedBody): Promise<Evaluated | undefined> {
  const isWellFormed = report(site, body.diagnostics);
  const pending = evaluateWhenReady(site, body, site.module.static.uses(body));
  const evaluated = pending instanceof Promise ? await pending : pending;
  if (!evaluated || !(isWellFormed || recovers(site))) return undefined;
  const value = reportDeprecated(site, evaluated.value, (path) => argumentRange(body, path));
  return value === evaluated.value ? evaluated : { value, wait: evaluated.wait };
}

/** There is a promise only if there is something to wait for, which for most instances there is not. */
type Eventually = Evaluated | undefined | Promise<Evaluated | undefined>;

function evaluateWhenReady(site: Site, source: Expression | PreparedBody, uses: Uses): Eventually {
  const ready = whenReady(site, uses.needs);
  if (typeof ready === "boolean") return ready ? evaluateIfPlaced(site, source, uses) : undefined;
  return ready.then((isReady) => (isReady ? evaluateIfPlaced(site, source, uses) : undefined));
}

function evaluateIfPlaced(site: Site, source: Expression | PreparedBody, uses: Uses): Eventually {
  return report(site, misplacedReferences(site, uses)) || recovers(site) ? evaluateNow(site, source, uses) : undefined;
}

function evaluateNow(site: Site, source: Expression | PreparedBody, uses: Uses): Eventually {
  const scope = new SiteScope(site, uses);
  let evaluation: Evaluation;
  try {
    evaluation = "kind" in source ? evaluate(source, scope) : source.decode(scope);
  } catch (thrown) {
    if (!(thrown instanceof PendingCall)) throw thrown;
    return thrown.answered.then(() => evaluateNow(site, source, uses));
  }
  if ("kind" in source && evaluation.diagnostics.length === 0)
    noteIfConstant(site, source, scope.functions, evaluation.value);
  const isUsable = report(site, evaluation.diagnostics) || recovers(site);
  return isUsable ? { value: evaluation.value, wait: scope.wait } : undefined;
}

/** The argument that holds a path, however deep inside its value the path goes. */
function argumentRange(body: PreparedBody, path: Path): Range {
  const ranges = path.map((_step, index) => body.rangeOf(path.slice(0, index + 1)));
  return ranges.reduce((best, range) => (range.start > best.start ? range : best), body.rangeOf([]));
}

/** Waits for what `depends_on` names. With a key, it depends on that instance alone. */
export async function awaitDependsOn(
  site: Site,
  references: readonly Reference[],
): Promise<{ wait?: Wait } | undefined> {
  if (references.length === 0) return {};
  const uses = site.module.static.uses(references);
  const outOfReach = uses.resolved.flatMap(({ reference, referent }) =>
    referent.kind === "named" ? (checkReach(site, referent.named, reference) ?? []) : [],
  );
  if (!report(site, [...uses.diagnostics, ...outOfReach]) || !(await whenReady(site, uses.needs))) return undefined;
  const waits = uses.resolved.map(({ reference, referent }) => {
    if (referent.kind === "builtin" || referent.named.declaration === site.owner) return undefined;
    return select(site, referent, staticPath(reference.steps) ?? []).evaluated.wait;
  });
  return { wait: joinWaits(waits) };
}

/** Waits for what sources name without evaluating them, which makes it a dependency on all instances. */
export async function awaitUnevaluated(site: Site, sources: readonly Source[]): Promise<{ wait?: Wait } | undefined> {
  const needs: Named[] = [];
  for (const source of sources) {
    for (const named of site.module.static.uses(source).needs) if (named.declaration !== site.owner) needs.push(named);
  }
  const ready = whenReady(site, needs);
  if (ready !== true && !(await ready)) return undefined;
  return { wait: joinWaits(needs.map((named) => read(site, named).wait)) };
}
