import { error } from "@planwalk/diagnostics";
import type { ModuleInstance, Vertex } from "@planwalk/eval/internal";
import type { OutputChange } from "@planwalk/plans/internal";
import type { State, StoredOutput } from "@planwalk/states";
import { containsInfinity, identical, nullValue, type Value } from "@planwalk/values/internal";

/** The changes of the root outputs that were evaluated. Those of a deferred one are only shown. */
export function outputChanges(
  root: ModuleInstance,
  state: State,
  evaluated: Iterable<Vertex>,
  isHeld: (vertex: Vertex) => boolean,
): OutputChange[] {
  return [...evaluated].flatMap((vertex) => {
    if (vertex.kind !== "output" || vertex.module.parent || vertex.output.ephemeral) return [];
    const { name, sensitive, expression } = vertex.output;
    const result = root.output(vertex.output).result;
    if (!result) return [];
    if (containsInfinity(result.value)) {
      root.site.reporter.fail(
        error("Infinity cannot be stored", `Output "${name}" holds an infinite number.`, expression.range),
      );
      return [];
    }
    const stored = state.outputs.get(name);
    const deferred = result.wait !== undefined || isHeld(vertex);
    return [
      {
        ...before(name, stored),
        action: actionOf(stored, result.value, sensitive),
        after: result.value,
        sensitive,
        deferred,
      },
    ];
  });
}

/** Those that an earlier round of the run has stored. */
export function finishedOutputs(state: State, finished: Iterable<Vertex>): OutputChange[] {
  return [...finished].flatMap((vertex) => {
    if (vertex.kind !== "output" || vertex.module.parent || vertex.output.ephemeral) return [];
    const stored = before(vertex.output.name, state.outputs.get(vertex.output.name));
    return { ...stored, action: "no-op", after: stored.before, sensitive: vertex.output.sensitive, deferred: false };
  });
}

export function outputDeletions(state: State, isKept: (name: string) => boolean, deferred: boolean): OutputChange[] {
  const gone = [...state.outputs].filter(([name]) => !isKept(name));
  return gone.map(([name, stored]) => ({
    ...before(name, stored),
    action: "delete",
    after: nullValue(),
    sensitive: stored.sensitive,
    deferred,
  }));
}

function before(name: string, stored: StoredOutput | undefined) {
  return { name, before: stored?.value ?? nullValue(), wasSensitive: stored?.sensitive ?? false };
}

function actionOf(stored: StoredOutput | undefined, value: Value, sensitive: boolean): OutputChange["action"] {
  if (value.kind === "null" && (!stored || stored.value.kind === "null")) return "no-op";
  if (!stored) return "create";
  return value.isWhollyKnown && stored.sensitive === sensitive && identical(stored.value, value) ? "no-op" : "update";
}
