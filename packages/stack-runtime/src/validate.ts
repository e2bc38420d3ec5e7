import { type Diagnostic, failed, hasErrors, type Outcome, ok } from "@planwalk/diagnostics";
import { validate } from "@planwalk/engine";
import { reportComponent, type StackOperation, type StackOptions, withStackOperation } from "./operation.ts";
import { outputsObject } from "./outputs.ts";
import { startWalk } from "./walk/stack-scope.ts";
import type { ComponentInstance, Phase } from "./walk/walk.ts";

export interface StackGraph {
  /** The component blocks. */
  readonly nodes: readonly { readonly address: string }[];
  /** `from` depends on `to`. */
  readonly edges: readonly { readonly from: string; readonly to: string }[];
}

/** Finds the mistakes that hold for any variables and any state. No provider is configured. */
export async function validateStack(options: StackOptions): Promise<readonly Diagnostic[]> {
  return (await withStackOperation(options, checkStack)).diagnostics;
}

export async function stackGraph(options: StackOptions): Promise<Outcome<StackGraph>> {
  const { result, diagnostics } = await withStackOperation(options, checkStack);
  if (!result || hasErrors(diagnostics)) return failed(diagnostics);
  const blocks = [...result.keys()].sort();
  const edges = blocks.flatMap((from) => Array.from(result.get(from) ?? [], (to) => ({ from, to })));
  return ok({ nodes: blocks.map((address) => ({ address })), edges }, diagnostics);
}

/** Checks each block once, and gives the blocks that each component needs. */
export async function checkStack(operation: StackOperation): Promise<ReadonlyMap<string, ReadonlySet<string>>> {
  const needs = new Map<string, ReadonlySet<string>>();
  const check = async (instance: ComponentInstance) => {
    const { address, module } = instance;
    const neverAsked = () => Promise.reject(new Error("Validation configures no provider."));
    const [given, diagnostics] = await Promise.all([
      instance.arguments(),
      validate(operation.engineOptions(address, module, neverAsked)),
    ]);
    reportComponent(operation.reporter, address, diagnostics);
    if (given && instance.fate === "keep") needs.set(address.blockText, given.dependencies);
  };
  const unknownOutputs = ({ module }: ComponentInstance) => outputsObject(module, () => undefined);
  const phase: Phase = {
    purpose: "validate",
    variables: undefined,
    keep: (instance) => check(instance).then(() => ({ value: unknownOutputs(instance), isComplete: true })),
    remove: check,
    lastValue: unknownOutputs,
  };
  await startWalk(operation, phase, { fate: "keep" }).visit();
  return needs;
}
