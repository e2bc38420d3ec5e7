import { joinWaits } from "@planwalk/deferring";
import { FAILED, hasErrors, type OrFailed, type Range } from "@planwalk/diagnostics/internal";
import { type Evaluation, type Expression, evaluate, type Reference, staticPath } from "@planwalk/hcl";
import type { PreparedBody } from "@planwalk/schema";
import { isMapping, type Path, type Value } from "@planwalk/values/internal";
import type { Evaluated } from "../cells/instances.ts";
import type { Named, Source, Uses } from "../scope/names.ts";
import type { Site } from "../scope/scope.ts";
import { reportDeprecated } from "./deprecation.ts";
import { checkReach, misplacedAmong, misplacedReferences, read, whenReady } from "./prerequisites.ts";
import { PendingCall } from "./provider-functions.ts";
import { Resolver, select } from "./resolver.ts";
import { withValues } from "./values-in-errors.ts";

/** There is a promise only if there is something to wait for, which for most instances there is not. */
type Eventually<T> = OrFailed<T> | Promise<OrFailed<T>>;

/** What was awaited but not evaluated still passes its deferral on. */
export type Waiting = Pick<Evaluated, "wait">;

/**
 * Waits for what an expression or body refers to, then evaluates it. A new error is reported, and one upstream is not
 * reported again.
 */
export async function evaluateAt(site: Site, source: Expression | PreparedBody): Promise<OrFailed<Evaluated>> {
  return evaluateWhenReady(site, source);
}

/** Evaluates a block's arguments, and warns of each that uses a deprecated value. */
export async function evaluateBody(site: Site, body: PreparedBody): Promise<OrFailed<Evaluated>> {
  const isWellFormed = site.reporter.report(body.diagnostics);
  const pending = evaluateWhenReady(site, body);
  const evaluated = pending instanceof Promise ? await pending : pending;
  if (!evaluated || !(isWellFormed || site.scope.recovers)) return FAILED;
  const value = reportDeprecated(site, evaluated.value, (path) =>
    argumentRange(body, isReportedAtBlock(site, evaluated.value, path) ? [] : path),
  );
  return value === evaluated.value ? evaluated : { value, wait: evaluated.wait };
}

/** The dialect that points at the block does point at one of its arguments: the last in the order of their names. */
function isReportedAtBlock({ scope }: Site, config: Value, [step]: Path): boolean {
  if (scope.dialect?.reportsDeprecationsAt !== "block") return false;
  return !(isMapping(config) && step?.kind === "attribute" && step.name === [...config.entries.keys()].sort().at(-1));
}

function evaluateWhenReady(site: Site, source: Expression | PreparedBody): Eventually<Evaluated> {
  const uses = site.scope.uses(source);
  const ready = whenReady(site, uses.needs);
  if (typeof ready === "boolean") return ready && evaluateIfPlaced(site, source, uses);
  return ready.then((isReady) => isReady && evaluateIfPlaced(site, source, uses));
}

function evaluateIfPlaced(site: Site, source: Expression | PreparedBody, uses: Uses): Eventually<Evaluated> {
  const misplaced = misplacedReferences(site, uses);
  if (misplaced.length > 0 && !("kind" in source))
    return evaluateNow(site, source, decodingIfPlaced(site, source, uses));
  const isPlaced = site.reporter.report(misplaced) || site.scope.recovers;
  return (
    isPlaced &&
    evaluateNow(site, source, (scope) => ("kind" in source ? evaluate(source, scope) : source.decode(scope)))
  );
}

/** A reference in the content of a dynamic block is a mistake only once a block is made from it, which decoding tells. */
function decodingIfPlaced(site: Site, body: PreparedBody, uses: Uses): (scope: Resolver) => Evaluation {
  return (scope) => {
    const { value, diagnostics, reached } = body.decode(scope);
    const misplaced = misplacedAmong(site, uses, reached());
    const hidesOthers = hasErrors(misplaced) && !site.scope.recovers;
    return { value, diagnostics: hidesOthers ? misplaced : [...misplaced, ...diagnostics] };
  };
}

function evaluateNow(
  site: Site,
  source: Expression | PreparedBody,
  compute: (scope: Resolver) => Evaluation,
): Eventually<Evaluated> {
  const resolver = new Resolver(site, site.scope.uses(source));
  let evaluation: Evaluation;
  try {
    evaluation = compute(resolver);
  } catch (thrown) {
    if (!(thrown instanceof PendingCall)) throw thrown;
    return thrown.answered.then(() => evaluateNow(site, source, compute));
  }
  const isUsable = site.reporter.report(withValues(evaluation.diagnostics, site, source)) || site.scope.recovers;
  return isUsable && { value: evaluation.value, wait: resolver.wait };
}

/** The argument that holds a path, however deep inside its value the path goes. */
function argumentRange(body: PreparedBody, path: Path): Range {
  const ranges = path.map((_step, index) => body.rangeOf(path.slice(0, index + 1)));
  return ranges.reduce((best, range) => (range.start > best.start ? range : best), body.rangeOf([]));
}

/** Waits for what `depends_on` names. With a key, it depends on that instance alone. */
export async function awaitDependsOn(site: Site, references: readonly Reference[]): Promise<OrFailed<Waiting>> {
  if (references.length === 0) return {};
  const uses = site.scope.uses(references);
  const outOfReach = uses.resolved.flatMap(({ reference, referent }) =>
    referent.kind === "named" ? (checkReach(site, referent.named, reference) ?? []) : [],
  );
  if (!site.reporter.report([...uses.diagnostics, ...outOfReach]) || !(await whenReady(site, uses.needs)))
    return FAILED;
  const waits = uses.resolved.map(({ reference, referent }) => {
    if (referent.kind === "builtin" || referent.named.declaration === site.owner) return undefined;
    return select(site, referent, staticPath(reference.steps) ?? []).evaluated.wait;
  });
  return { wait: joinWaits(waits) };
}

/** Waits for what sources name without evaluating them, which makes it a dependency on all instances. */
export async function awaitUnevaluated(site: Site, sources: readonly Source[]): Promise<OrFailed<Waiting>> {
  const needs: Named[] = [];
  for (const source of sources) {
    for (const named of site.scope.uses(source).needs) if (named.declaration !== site.owner) needs.push(named);
  }
  const ready = whenReady(site, needs);
  if (ready !== true && !(await ready)) return FAILED;
  return { wait: joinWaits(needs.map((named) => read(site, named).wait)) };
}
