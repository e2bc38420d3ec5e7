import { Numbers, type Path, type PathStep } from "@planwalk/values/internal";

function stepNames(step: PathStep, key: string | number): boolean {
  if (step.kind === "attribute") return step.name === key;
  if (step.key.kind === "string") return step.key.value === key;
  return step.key.kind === "number" && Numbers.toDouble(step.key.value) === key;
}

/** What remains of the paths that lead through `key`. */
export function pathsBelow(paths: readonly Path[], key: string | number): readonly Path[] {
  if (paths.length === 0) return paths;
  return paths.filter(([first]) => first && stepNames(first, key)).map((path) => path.slice(1));
}

export function endsHere(paths: readonly Path[]): boolean {
  return paths.length > 0 && paths.some((path) => path.length === 0);
}
