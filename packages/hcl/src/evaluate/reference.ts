import type { Diagnostic } from "@planwalk/diagnostics";
import { attributeStep, type Path, type PathStep, type Value } from "@planwalk/values/internal";
import type { Access, Reference, Step } from "../tree.ts";
import { followPath } from "./access.ts";
import { type Computation, compile } from "./evaluate.ts";
import type { Scope } from "./scope.ts";

type PathComputation = (scope: Scope, diagnostics: Diagnostic[]) => Path;

const NO_STEPS: Path = [];

/** Most steps are attributes, or indexes by a small number, and need no evaluating. */
function fixedStep(step: Step): PathStep | undefined {
  if (step.kind === "attribute") return attributeStep(step.name);
  const key = step.key.kind === "literal" ? step.key.value : undefined;
  return key?.kind === "number" && typeof key.value === "number" ? { kind: "index", key } : undefined;
}

function fixedPath(steps: readonly Step[]): Path | undefined {
  const fixed = steps.map(fixedStep);
  return fixed.every((step) => step !== undefined) ? fixed : undefined;
}

function compilePath(steps: readonly Step[]): PathComputation {
  const fixed = fixedPath(steps);
  if (fixed) return () => fixed;
  const parts = steps.map((step) => (step.kind === "index" ? compile(step.key) : attributeStep(step.name)));
  return (scope, diagnostics) =>
    parts.map(
      (part): PathStep => (typeof part === "function" ? { kind: "index", key: part(scope, diagnostics) } : part),
    );
}

export function compileSteps(
  steps: readonly Step[],
): (source: Value, scope: Scope, diagnostics: Diagnostic[]) => Value {
  const pathIn = compilePath(steps);
  return (source, scope, diagnostics) => followPath(source, pathIn(scope, diagnostics), steps, 0, diagnostics);
}

export function compileAccess({ source, steps }: Access): Computation {
  const sourceIn = compile(source);
  const applySteps = compileSteps(steps);
  return (scope, diagnostics) => applySteps(sourceIn(scope, diagnostics), scope, diagnostics);
}

export function compileReference(reference: Reference): Computation {
  const { steps } = reference;
  if (steps.length === 0) return (scope, diagnostics) => scope.resolve(reference, NO_STEPS, diagnostics).value;
  const fixed = fixedPath(steps);
  const pathIn = compilePath(steps);
  const onlyAttribute = steps.length === 1 && steps[0]?.kind === "attribute" ? steps[0].name : undefined;
  return (scope, diagnostics) => {
    const path = fixed ?? pathIn(scope, diagnostics);
    const { value, consumed } = scope.resolve(reference, path, diagnostics);
    // Most references in a loop read one attribute of its variable.
    const isPlain =
      onlyAttribute !== undefined && consumed === 0 && value.kind === "object" && value.marks.length === 0;
    return (isPlain && value.entries.get(onlyAttribute)) || followPath(value, path, steps, consumed, diagnostics);
  };
}
