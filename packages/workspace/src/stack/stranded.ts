import { type Backend, DEFAULT_WORKSPACE, isWorkspaceName } from "@planwalk/backends/internal";
import { declaresComponent, type StackConfig } from "@planwalk/stack-runtime/internal";
import { type Operation, outcomeOf } from "../operation.ts";
import type { Workdir } from "../workdir/workdir.ts";
import { holdsSomething, openStackStore, type StackSession, stackBackendInUse, stackStateIn } from "./backend.ts";
import { type BackendNote, NOTE_FILE, readNote, writeNote } from "./backend-note.ts";
import { loadDeploymentsAt } from "./configuration.ts";

/** An empty state must not stand in for one that is kept elsewhere, or under another name. */
export async function checkNothingIsStranded(
  op: Operation,
  workdir: Workdir,
  config: StackConfig,
  deployment: { readonly name: string; readonly session: StackSession },
): Promise<void> {
  if (workdir.options.state) return;
  const [backend, note] = [stackBackendInUse(op, workdir), readNote(op, workdir.dir)];
  const { address } = backend.store(DEFAULT_WORKSPACE);
  if (note?.address && note.address !== address && !holdsSomething(deployment.session)) {
    op.fail(
      "The backend is not the stack's",
      `${NOTE_FILE} says that the states are beside ${note.address}, but the settings and the environment lead to ${address}, which has none. Correct them, or run "planwalk stack init" with -migrate-state or -reconfigure.`,
    );
  }
  await refuseUndeclaredDeployments(op, workdir, backend, note, config);
  if (note?.address && !note.deployments?.includes(deployment.name))
    writeNote(workdir.dir, { ...note, deployments: [...(note.deployments ?? []), deployment.name].sort() });
}

/** A state that was pushed to a declared deployment has the same lineage there, and is left over, not stranded. */
export async function refuseUndeclaredDeployments(
  op: Operation,
  workdir: Workdir,
  backend: Backend,
  note: BackendNote | undefined,
  config: StackConfig,
): Promise<void> {
  const declared = op.take(loadDeploymentsAt(op, workdir)).map(({ name }) => name);
  const noted = note?.deployments ?? [];
  const names = new Set([DEFAULT_WORKSPACE, ...noted, ...(await backend.workspaces())]);
  const open = (own: Operation, name: string) => openStackStore(own, workdir, backend.store(name));
  for (const name of [...names].filter((name) => isWorkspaceName(name) && !declared.includes(name))) {
    // A name that this stack never used may be a root module's, or hidden from us.
    const opened = await outcomeOf((own) => open(own, name));
    if (!opened.ok && !noted.includes(name)) continue;
    const session = op.take(opened);
    const withObjects = [...stackStateIn(session).components.values()].filter(({ state }) =>
      [...state.instances()].some(({ address }) => address.resource.mode === "managed"),
    );
    // All that use one PostgreSQL schema share its names, so such a state may be another stack's.
    const mayBeOthers = note?.type === "pg" && !noted.includes(name);
    if (!withObjects.some(({ address }) => !mayBeOthers || declaresComponent(config, address))) continue;
    const successors = await Promise.all(declared.map((one) => outcomeOf((own) => open(own, one))));
    if (successors.some((one) => one.ok && one.value.file?.lineage === session.file?.lineage)) continue;
    op.fail(
      "A state belongs to no deployment",
      `Deployment "${name}" still has objects in ${session.name}, but is no longer declared. If it was renamed, run "planwalk stack state pull -deployment ${name} > FILE" and "planwalk stack state push -deployment NEW FILE". To destroy its objects, declare it again first. To forget them, delete that state.`,
    );
  }
}
