import { ANY_KEY } from "@planwalk/addrs";
import {
  childrenOf,
  type Expression,
  type Scope as HclScope,
  type Reference,
  type Splat,
  type Step,
} from "@planwalk/hcl/internal";
import { isSequence, unknownValue } from "@planwalk/values/internal";
import { memoised } from "../cells/memoised.ts";
import { whenReady } from "../expressions/prerequisites.ts";
import { Resolver } from "../expressions/resolver.ts";
import type { Named, Source, Uses } from "../scope/names.ts";
import type { Scope, Site } from "../scope/scope.ts";
import { traceCall } from "./calls.ts";
import { type Follow, type Frame, holdsIn, isOneKey, keyIn, picks, valueIn, wholly } from "./frame.ts";
import { traceLoop } from "./loops.ts";
import { below, isOnlyShape, type Key, type Origin, type Want, within } from "./origin.ts";

const NO_VARIABLES: Frame["variables"] = new Map();

/**
 * Finds what a part of a value was made from, by evaluating again: only the branch that was taken, the element that was
 * picked and the attribute that was read count. It reads finished cells, and so costs nothing until it is asked.
 */
export class Tracer {
  readonly #follow: Follow;
  readonly #followed = memoised((_scope: Scope) => memoised((_named: Named) => new Map<string, readonly Origin[]>()));

  constructor(follow: Follow) {
    this.#follow = follow;
  }

  /** Must be awaited before a source is traced. What that leads to needs no more. */
  async prepare(site: Site, source: Source): Promise<void> {
    await whenReady(site, site.scope.uses(source).needs);
  }

  /** `source` holds the expression, if that is not one by itself. */
  trace(site: Site, expression: Expression, want: Want, source: Source = expression): readonly Origin[] {
    if (expression.kind === "literal") return [];
    const uses = site.scope.uses(source);
    // Most expressions are traced without evaluating any part of them.
    let ready: HclScope | undefined;
    const scope = () =>
      (ready ??= whenReady(site, uses.needs) === true ? tolerant(new Resolver(site, uses), uses) : undefined);
    const origins = this.#trace({ site, uses, scope, variables: NO_VARIABLES, trace: this.#trace }, expression, want);
    return origins.length > 1 ? [...new Set(origins)] : origins;
  }

  readonly #trace = (frame: Frame, expression: Expression, want: Want): readonly Origin[] => {
    const at = (inner: Expression, part = want) => this.#trace(frame, inner, part);
    const [key] = want.path;
    switch (expression.kind) {
      case "parentheses":
      case "interpolation":
      case "json-string":
        return childrenOf(expression).flatMap((inner) => at(inner));
      case "reference":
        return [...this.#reference(frame, expression, want), ...wholly(frame, childrenOf(expression))];
      case "access":
        return [
          ...at(expression.source, within(keysOf(frame, expression.steps), want)),
          ...wholly(frame, childrenOf(expression).slice(1)),
        ];
      case "splat":
        return traceSplat(frame, expression, want);
      case "tuple": {
        const { items } = expression;
        const picked = isOneKey(key) ? [items[Number(key)] ?? []].flat() : items;
        return isOnlyShape(want) ? [] : picked.flatMap((item) => at(item, below(want)));
      }
      case "object":
      case "json-object":
        return expression.pairs.flatMap((pair) => {
          if (!picks(key, keyIn(frame, pair.key))) return [];
          return [...wholly(frame, [pair.key]), ...(isOnlyShape(want) ? [] : at(pair.value, below(want)))];
        });
      case "conditional": {
        const { condition, whenTrue, whenFalse } = expression;
        const holds = holdsIn(frame, condition);
        const arms = holds === undefined ? [whenTrue, whenFalse] : [holds ? whenTrue : whenFalse];
        return [...wholly(frame, [condition]), ...arms.flatMap((arm) => at(arm))];
      }
      case "for":
        return traceLoop(frame, expression, want);
      case "call":
        return traceCall(frame, expression, want);
      default:
        return wholly(frame, childrenOf(expression));
    }
  };

  #reference(frame: Frame, reference: Reference, rest: Want): readonly Origin[] {
    const { site, uses, variables } = frame;
    const keys = keysOf(frame, reference.steps);
    const ofLoop = variables.get(reference.root);
    if (ofLoop) return ofLoop(within(keys, rest));
    const referent = uses.referentOf(reference);
    if (referent?.kind === "builtin")
      return referent.name === "each.value" ? this.#eachValue(site, within(keys.slice(1), rest)) : [];
    if (!referent || referent.named.declaration === site.owner || !site.scope.named(referent.named).isFinished)
      return [];

    const want = within(keys.slice(referent.length), rest);
    const followed = this.#followed(site.scope)(referent.named);
    const name = JSON.stringify(want);
    const origins = followed.get(name) ?? this.#follow(site, referent.named, want, reference);
    followed.set(name, origins);
    return origins;
  }

  /** A member of a set is the instance's own key, which never changes. */
  #eachValue({ scope, forEach, repetition }: Site, want: Want): readonly Origin[] {
    if (!forEach || repetition.kind !== "for_each") return [];
    const { key, value } = repetition;
    if (key.kind === "string" && value.kind === "string" && key.value === value.value) return [];
    return this.trace(scope.site, forEach, within([key.kind === "string" ? key.value : ANY_KEY], want));
  }
}

function keysOf(frame: Frame, steps: readonly Step[]): Key[] {
  return steps.map((step) => (step.kind === "attribute" ? step.name : keyIn(frame, step.key)));
}

function traceSplat(frame: Frame, { source, each }: Splat, want: Want): readonly Origin[] {
  const steps =
    each.kind === "splat-item"
      ? []
      : each.kind === "access" && each.source.kind === "splat-item"
        ? each.steps
        : undefined;
  if (!steps) return wholly(frame, [source, each]);
  if (isOnlyShape(want)) return frame.trace(frame, source, want);
  const value = valueIn(frame, source);
  const isSingle = value !== undefined && value.kind !== "unknown" && !isSequence(value);
  const [index = ANY_KEY] = value?.kind === "set" ? [] : want.path;
  const path: Key[] = [...(isSingle ? [] : [index as Key]), ...keysOf(frame, steps)];
  return [...frame.trace(frame, source, within(path, below(want))), ...wholly(frame, [each])];
}

/** The iterator of a dynamic block is unknown here. */
function tolerant(resolver: Resolver, uses: Uses): HclScope {
  return {
    functions: resolver.functions,
    limits: resolver.limits,
    resolve: (reference, path, diagnostics) =>
      uses.referentOf(reference)
        ? resolver.resolve(reference, path, diagnostics)
        : { value: unknownValue(), consumed: path.length },
  };
}
