import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { writeFileAtomically } from "@planwalk/backends/internal";
import { isSystemError, type Operation } from "../operation.ts";
import type { Parts, ProjectKind } from "./kind.ts";
import { basisOf } from "./plan.ts";

export function savePlan<P extends Parts>(
  op: Operation,
  kind: ProjectKind<P>,
  plan: P["madePlan"],
  path: string,
): void {
  const bytes = kind.encode(basisOf(op, kind, plan));
  const write = () => writeFileAtomically(resolve(kind.workdir.dir, path), bytes);
  usingFile(op, `Cannot write the plan to ${path}`, write);
}

export function loadPlan<P extends Parts>(op: Operation, kind: ProjectKind<P>, path: string): P["madePlan"] {
  const read = () => readFileSync(resolve(kind.workdir.dir, path));
  return new kind.MadePlan(kind.decode(op, usingFile(op, `Cannot read the plan ${path}`, read), path), []);
}

function usingFile<T>(op: Operation, summary: string, use: () => T): T {
  try {
    return use();
  } catch (thrown) {
    if (!isSystemError(thrown)) throw thrown;
    return op.fail(summary, thrown.message);
  }
}
