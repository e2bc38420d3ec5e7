import { type Backend, DEFAULT_WORKSPACE, writeFileAtomically } from "@planwalk/backends/internal";
import type { Operation } from "../operation.ts";
import { selectedWorkspace } from "../state/open.ts";
import { selectionFileOf } from "../workdir/selection.ts";
import type { Workdir } from "../workdir/workdir.ts";

/** Selects a backend's only workspace. Among several the user must choose, since a guess could lead to production. */
export async function selectWhereNoDefault(op: Operation, workdir: Workdir, backend: Backend): Promise<void> {
  if (!backend.lacksDefault || workdir.env.TF_WORKSPACE) return;
  if (!backend.hasOneWorkspace && selectedWorkspace(op, workdir) !== DEFAULT_WORKSPACE) return;
  const [only, ...others] = await backend.workspaces();
  if (only && others.length === 0) return writeFileAtomically(selectionFileOf(workdir), only);
  const advice = only
    ? `Choose one of ${[only, ...others].join(", ")} with "planwalk workspace select" or TF_WORKSPACE`
    : 'Create one with "planwalk workspace new NAME"';
  op.fail("No workspace is selected", `This backend has no default workspace. ${advice}, and run init again.`);
}
