import { parseInstanceAddress } from "@planwalk/addrs";
import { renderInstance } from "@planwalk/render";
import type { StoredInstance } from "@planwalk/states";
import { isJsonObject } from "@planwalk/values/internal";
import type { Stack, Workspace } from "@planwalk/workspace";
import { readState } from "../arguments/input-file.ts";
import { workspaceFor } from "../arguments/options.ts";
import type { Invocation } from "../command.ts";
import { printLongText } from "../terminal/long-text.ts";
import { askApproval } from "../views/approval.ts";

type Opens<Call extends keyof Stack["state"]> = (
  invocation: Invocation,
) => Promise<{ state: Pick<Stack["state"], Call> }>;

export function list(invocation: Invocation, open: Opens<"list"> = workspaceFor): Promise<number> {
  return withListed(invocation, open, (instances) => {
    for (const { address } of instances) invocation.view.line(address.text);
  });
}

export async function identities(invocation: Invocation): Promise<number> {
  const { flags, view } = invocation;
  if (!flags.isOn("json")) return view.fail("Missing flag", "Identities are printed only as JSON. Add -json.");
  return withListed(invocation, workspaceFor, (instances) => {
    const entries = instances.flatMap(({ address, current }) =>
      current?.identity ? [[address.text, current.identity]] : [],
    );
    view.document(Object.fromEntries(entries), "  ");
  });
}

async function withListed(
  invocation: Invocation,
  open: Opens<"list">,
  show: (instances: StoredInstance[]) => void,
): Promise<number> {
  const { args, flags, view } = invocation;
  const id = flags.text("id");
  const { state } = await open(invocation);
  return view.conclude(await state.list(args), (all) => show(all.filter((instance) => !id || idOf(instance) === id)));
}

function idOf({ current }: StoredInstance): unknown {
  const attributes = current?.attributes ?? null;
  return isJsonObject(attributes) ? attributes.id : current?.flatAttributes?.id;
}

export async function show(invocation: Invocation): Promise<number> {
  const { args, view } = invocation;
  const address = view.take(parseInstanceAddress(args[0] ?? ""));
  const described = address && view.take(await (await workspaceFor(invocation)).state.describe());
  if (!address || !described) return 1;
  const instance = described.state.instance(address);
  if (!instance?.current) {
    return view.fail(
      "Not in the state",
      `The state has no instance ${address.text}. "planwalk state list" shows what it has.`,
    );
  }
  const rendered = renderInstance(instance, described.schemas, view.style, [described.state]);
  return view.conclude(rendered, (text) => view.rendered(text));
}

export async function move(invocation: Invocation): Promise<number> {
  const { args, flags } = invocation;
  const [from = "", to = ""] = args;
  const dryRun = flags.isOn("dry-run");
  // Here -state-out names a second state to move into, and the first is still written in place.
  const { state } = await workspaceFor({ ...invocation, flags: flags.without("state-out") });
  const [into, backup] = [flags.text("state-out"), flags.text("backup-out")];
  return showMoves(invocation, await state.move(from, to, { dryRun, into, intoBackup: backup !== "-" && backup }));
}

export function showMoves({ flags, view }: Invocation, moved: Awaited<ReturnType<Workspace["state"]["move"]>>): number {
  return view.conclude(moved, (moves) => {
    for (const { from, to } of moves) view.line(`${flags.isOn("dry-run") ? "Would move" : "Moved"} ${from} to ${to}`);
  });
}

export async function remove(invocation: Invocation, open: Opens<"remove"> = workspaceFor): Promise<number> {
  const { args, flags, view } = invocation;
  const dryRun = flags.isOn("dry-run");
  const { state } = await open(invocation);
  return view.conclude(await state.remove(args, { dryRun }), (addresses) => {
    for (const address of addresses) view.line(`${dryRun ? "Would forget" : "Forgot"} ${address}`);
    if (addresses.length === 0) view.line("Would forget nothing.");
  });
}

/** The argument is a stack's component. */
export async function pull(invocation: Invocation, open: Opens<"pullBytes"> = workspaceFor): Promise<number> {
  const { args, view, terminal } = invocation;
  const { state } = await open(invocation);
  return view.conclude(await state.pullBytes(args[0]), (bytes) => printLongText(terminal, bytes));
}

export async function settle(invocation: Invocation, open: Opens<"settle"> = workspaceFor): Promise<number> {
  const { args, view } = invocation;
  const { state } = await open(invocation);
  return view.conclude(await state.settle(args.length > 0 ? args : undefined), (descriptions) => {
    for (const description of descriptions) view.line(`Settled: ${description}`);
    if (descriptions.length === 0) view.line("There was nothing to settle.");
  });
}

export async function push(invocation: Invocation): Promise<number> {
  const { args, flags, view } = invocation;
  const file = await readState(invocation, args[0] ?? "");
  if (!file) return 1;
  const { state } = await workspaceFor(invocation);
  return view.report((await state.push(file, { force: flags.isOn("force") })).diagnostics);
}

export async function replaceProvider(invocation: Invocation): Promise<number> {
  const { args, view } = invocation;
  const [from = "", to = ""] = args;
  const { state } = await workspaceFor(invocation);
  function approve(resources: readonly string[]): Promise<boolean> {
    view.line(`These resources will use ${to} in place of ${from}:`);
    for (const resource of resources) view.line(`  ${resource}`);
    return askApproval(invocation, "Change their provider?");
  }
  return view.conclude(await state.replaceProvider(from, to, { approve }), (resources) => {
    view.line(
      resources.length > 0 ? `Changed the provider of ${resources.length} resource(s).` : "Nothing was changed.",
    );
  });
}
