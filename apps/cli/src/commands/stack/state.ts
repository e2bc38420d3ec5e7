import { instanceInStack, parseInstanceInStack } from "@planwalk/addrs/internal";
import { ok } from "@planwalk/diagnostics";
import { FAILED } from "@planwalk/diagnostics/internal";
import { stackStateParagraphs } from "@planwalk/render";
import { renderInstance, storedSecrets } from "@planwalk/render/internal";
import { stackPlanToJson, stackStateToJson, statesIn } from "@planwalk/stack-runtime/internal";
import { readState } from "../../arguments/input-file.ts";
import { operationOptions, stackFor } from "../../arguments/options.ts";
import type { Invocation } from "../../command.ts";
import { converse } from "../console.ts";
import { showStoredOutputs } from "../output.ts";
import { list as listIn, pull as pullIn, remove as removeIn, settle as settleIn, showMoves } from "../state.ts";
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
    return state.ok ? ok({ outputs: state.value.outputs, states: statesIn(state.value) }) : state;
  });
}

export const pull = (invocation: Invocation) => pullIn(invocation, stackFor);
export const list = (invocation: Invocation) => listIn(invocation, stackFor);
export const remove = (invocation: Invocation) => removeIn(invocation, stackFor);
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

export async function move(invocation: Invocation): Promise<number> {
  const [from = "", to = ""] = invocation.args;
  const { state } = await stackFor(invocation);
  return showMoves(invocation, await state.move(from, to, { dryRun: invocation.flags.isOn("dry-run") }));
}

export async function showInstance(invocation: Invocation): Promise<number> {
  const { args, view } = invocation;
  const parsed = view.take(parseInstanceInStack(args[0] ?? ""));
  const described = parsed && view.take(await (await stackFor(invocation)).state.describe());
  if (!parsed || !described) return 1;
  const instance = described.state.components.get(parsed.component.text)?.state.instance(parsed.address);
  if (!instance?.current)
    return view.fail(
      "Not in the state",
      `The state has no instance ${args[0]}. "planwalk stack state list" shows what it has.`,
    );
  const shown = { ...instance, address: instanceInStack(parsed.component, parsed.address) };
  const rendered = renderInstance(shown, described.schemas, view.style, statesIn(described.state));
  return view.conclude(rendered, (text) => view.rendered(text));
}

export async function evaluateLines(invocation: Invocation): Promise<number> {
  const stack = await stackFor(invocation);
  const state = invocation.view.take(await stack.state.read());
  if (!state) return 1;
  const secrets = storedSecrets(statesIn(state));
  const exit = invocation.view.take(
    await stack.console((evaluate) => converse(invocation, evaluate, secrets), operationOptions(invocation)),
  );
  return exit === FAILED ? 1 : exit;
}
