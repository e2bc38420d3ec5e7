import { ok } from "@planwalk/diagnostics";
import { stackStateParagraphs } from "@planwalk/render";
import { stackPlanToJson, stackStateToJson } from "@planwalk/stack-runtime/internal";
import { readState } from "../../arguments/input-file.ts";
import type { Invocation } from "../../command.ts";
import { printLongText } from "../../terminal/long-text.ts";
import { showStoredOutputs } from "../output.ts";
import { settle as settleIn } from "../state.ts";
import { stackFor } from "./open.ts";
import { showStackPlan } from "./views.ts";

export async function show(invocation: Invocation): Promise<number> {
  const { args, flags, view } = invocation;
  const stack = await stackFor(invocation);
  if (args[0] !== undefined) {
    const made = view.take(await stack.loadPlan(args[0]));
    const plan = made && made.details;
    if (!made || !plan) return 1;
    if (flags.isOn("json")) return view.conclude(stackPlanToJson(plan), (json) => view.document(json));
    await showStackPlan(view, made);
    return 0;
  }
  const described = view.take(await stack.state.describe());
  if (!described) return 1;
  const { state, schemas } = described;
  if (flags.isOn("json")) return view.conclude(stackStateToJson(state, schemas), (json) => view.document(json));
  return view.conclude(stackStateParagraphs(state, schemas, view.style), (text) => view.paragraphs(text));
}

export function output(invocation: Invocation): Promise<number> {
  return showStoredOutputs(invocation, async () => {
    const state = await (await stackFor(invocation)).state.read();
    return state.ok ? ok(state.value.outputs) : state;
  });
}

export async function pull(invocation: Invocation): Promise<number> {
  const { args, view } = invocation;
  return view.conclude(await (await stackFor(invocation)).state.pullBytes(args[0]), (bytes) =>
    printLongText(invocation.terminal, bytes),
  );
}

export const settle = (invocation: Invocation) => settleIn(invocation, stackFor);

export async function push(invocation: Invocation): Promise<number> {
  const { args, flags, view } = invocation;
  const file = await readState(invocation, args.at(-1) ?? "");
  if (!file) return 1;
  const { state } = await stackFor(invocation);
  return view.report((await state.push(file, { component: args.at(-2), force: flags.isOn("force") })).diagnostics);
}

export async function forceUnlock(invocation: Invocation): Promise<number> {
  const { args, flags, view } = invocation;
  if (!flags.isOn("force"))
    return view.fail("-force is needed", "Make sure that the run which holds the lock has ended, then add -force.");
  const { state } = await stackFor(invocation);
  return view.conclude(await state.forceUnlock(args[0] ?? ""), () => view.line("The deployment is unlocked."));
}
