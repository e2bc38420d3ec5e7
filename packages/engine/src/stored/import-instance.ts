import type { InstanceAddress } from "@planwalk/addrs";
import { type Diagnostic, error } from "@planwalk/diagnostics";
import { importObject } from "@planwalk/lifecycle";
import { type State, storeObject } from "@planwalk/states";
import type { Vertex } from "../graph/vertex.ts";
import type { InputValues, RunOptions } from "../options.ts";
import { storeOutput } from "../plan/outputs.ts";
import type { Pass } from "../run/pass.ts";
import { withRun } from "../run/run.ts";
import { subjectFor } from "../run/subjects.ts";
import { importPass } from "./import-pass.ts";

export interface ImportOptions extends RunOptions {
  readonly state: State;
  readonly variables?: InputValues;
  readonly address: InstanceAddress;
  readonly id: string;
}

/** Gives a copy of the state with an existing object added to it. */
export async function importInstance(
  options: ImportOptions,
): Promise<{ state: State; diagnostics: readonly Diagnostic[] }> {
  const state = options.state.clone();
  const { diagnostics } = await withRun(options, state, async (run) => {
    for (const work of [importInto, readDataAndOutputs]) {
      const pass = importPass(run, state, options.variables ?? new Map());
      if (!run.hasErrors) await pass.around(() => work(pass, state, options));
    }
  });
  return { state, diagnostics };
}

async function importInto(pass: Pass, state: State, { address, id }: ImportOptions): Promise<void> {
  const refuse = (summary: string, detail: string) => pass.report(error(summary, detail));
  const block = pass.run.program.blocks.get(address.configText);
  if (address.resource.mode !== "managed")
    return refuse("Only resources can be imported", `${address.text} is not a managed resource.`);
  if (!block)
    return refuse("Nowhere to import to", `There is no resource block for ${address.configText}. Write one first.`);
  if (state.instance(address)?.current) {
    return refuse(
      "Already managed",
      `The state has an object at ${address.text}. To import another, remove that one first.`,
    );
  }

  const inputs = [...pass.root.static.variables.values()].map((variable) => pass.root.named(variable).promise);
  await Promise.all([
    ...inputs,
    ...(await pass.instancesOf(block.module)).map((module) => module.named(block.named).promise),
  ]);
  const { kind } = pass.expander.claim(address);
  if (kind === "no-key" || kind === "no-module")
    return refuse("Nowhere to import to", `The configuration has no instance ${address.text}.`);
  const provider = pass.run.hasErrors ? undefined : await pass.provider(block.provider);
  if (provider && !provider.isWhollyKnown) {
    const detail =
      "Its arguments need values that only apply will make known. Use an import block, which can wait for them.";
    return pass.report(error("Provider configuration is not known yet", detail, provider.setup.block?.range));
  }
  const subject = provider && subjectFor(pass, address, block.provider, provider.provider);
  const imported = subject && pass.run.take(await importObject(subject, { id }));
  if (imported?.object) state.setObject(address, block.provider, storeObject(imported.object, block.schema));
}

async function readDataAndOutputs(pass: Pass, state: State): Promise<void> {
  const isData = (vertex: Vertex) =>
    vertex.kind === "resource" && vertex.block.resource.name.mode === "data" && !vertex.block.resource.check;
  await Promise.all(
    pass.run.program.graph.vertices
      .filter(isData)
      .map((vertex) => pass.force(vertex, ({ kind }) => kind === "instance")),
  );
  for (const output of pass.root.static.node.module.outputs.values()) {
    const result = await pass.root.output(output).promise;
    // Other projects may read an output, so a value that it has is not given up for an unknown one.
    if (result && (result.value.isWhollyKnown || !state.outputs.has(output.name)))
      storeOutput(state, output.name, result.value, output.sensitive);
  }
}
