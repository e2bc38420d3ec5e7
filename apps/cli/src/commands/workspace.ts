import { FAILED } from "@planwalk/diagnostics/internal";
import { readText } from "../arguments/input-file.ts";
import { workspaceFor } from "../arguments/options.ts";
import type { Invocation } from "../command.ts";

export async function list(invocation: Invocation): Promise<number> {
  const { view } = invocation;
  const { workspaces } = await workspaceFor(invocation);
  const selected = view.take(await workspaces.selected());
  if (selected === FAILED) return 1;
  return view.conclude(await workspaces.list(), (names) => {
    for (const name of names) view.line(`${name === selected ? "*" : " "} ${name}`);
    view.line();
  });
}

export async function show(invocation: Invocation): Promise<number> {
  const { workspaces } = await workspaceFor(invocation);
  return invocation.view.conclude(await workspaces.selected(), (name) => invocation.view.line(name));
}

export async function create(invocation: Invocation): Promise<number> {
  const { args, flags, view } = invocation;
  const [name = ""] = args;
  // Here -state names a state to copy, and not the one to work on.
  const path = flags.text("state");
  const state = path === undefined ? undefined : await readText(invocation, path);
  if (state === FAILED) return 1;
  const { workspaces } = await workspaceFor({ ...invocation, flags: flags.without("state") });
  return view.conclude(await workspaces.create(name, { state }), () => view.line(`Created and selected "${name}".`));
}

export async function select(invocation: Invocation): Promise<number> {
  const { args, flags, view } = invocation;
  const [name = ""] = args;
  const { workspaces } = await workspaceFor(invocation);
  const selected = await workspaces.select(name, { orCreate: flags.isOn("or-create") });
  return view.conclude(selected, () => view.line(`Selected "${name}".`));
}

export async function remove(invocation: Invocation): Promise<number> {
  const { args, flags, view } = invocation;
  const [name = ""] = args;
  const { workspaces } = await workspaceFor(invocation);
  return view.conclude(await workspaces.remove(name, { force: flags.isOn("force") }), () =>
    view.line(`Deleted "${name}".`),
  );
}
