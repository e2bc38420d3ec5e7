import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { writeFileAtomically } from "@planwalk/backends/internal";
import { isSystemError, messageOf } from "@planwalk/diagnostics/internal";
import type { Operation } from "../operation.ts";
import { planCodec } from "../state/encryption.ts";
import { asBytes } from "../state/pull.ts";
import { knowing } from "../workdir/workdir.ts";
import type { Parts, ProjectKind } from "./kind.ts";
import { basisOf } from "./plan.ts";

export async function savePlan<P extends Parts>(
  op: Operation,
  kind: ProjectKind<P>,
  plan: P["madePlan"],
  path: string,
): Promise<void> {
  const basis = basisOf(op, kind, plan);
  const codec = await planCodec(op, knowing(kind.workdir, basis.variables));
  const bytes = codec.encode(kind.encode(basis));
  const write = () => writeFileAtomically(resolve(kind.workdir.dir, path), bytes);
  usingFile(op, `Cannot write the plan to ${path}`, write);
}

export async function loadPlan<P extends Parts>(
  op: Operation,
  kind: ProjectKind<P>,
  path: string,
): Promise<P["madePlan"]> {
  const read = () => readFileSync(resolve(kind.workdir.dir, path));
  const stored = usingFile(op, `Cannot read the plan ${path}`, read);
  const { plain } = await (await planCodec(op, kind.workdir))
    .decode(stored)
    .catch((thrown: unknown) => op.fail("Cannot decrypt the plan", `Reading ${path} failed: ${messageOf(thrown)}`));
  return new kind.MadePlan(kind.decode(op, asBytes(plain), path), []);
}

function usingFile<T>(op: Operation, summary: string, use: () => T): T {
  try {
    return use();
  } catch (thrown) {
    if (!isSystemError(thrown)) throw thrown;
    return op.fail(summary, thrown.message);
  }
}
