import { type InstanceAddress, instanceAddress, resourceName } from "@planwalk/addrs";
import { type Diagnostic, error, type Range } from "@planwalk/diagnostics";
import type { Vertex } from "@planwalk/eval/internal";
import { importObjects } from "@planwalk/lifecycle/internal";
import { type State, storeObject } from "@planwalk/states";
import type { EngineOptions, InputValues } from "../basics/options.ts";
import { storeOutput } from "../basics/stored-output.ts";
import { force } from "../walk/force.ts";
import type { ExpandedBlock } from "../walk/instance.ts";
import { withOperation } from "../walk/operation.ts";
import { providerAt } from "../walk/provider-instances.ts";
import { closingEphemerals, type Walk } from "../walk/walk.ts";
import { importWalk } from "./import-walk.ts";

/** An existing object, and the address that it gets in the state. */
export interface ImportOptions extends EngineOptions {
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
  const { diagnostics } = await withOperation(options, state, async (operation) => {
    for (const work of [importInto, readDataAndOutputs]) {
      const expansions: ExpandedBlock[] = [];
      const walk = importWalk(operation, state, options.variables ?? new Map(), (one) => expansions.push(one));
      if (!walk.reporter.hasErrors) await closingEphemerals(walk, () => work(walk, state, options, expansions));
    }
  });
  return { state, diagnostics };
}

async function importInto(
  walk: Walk,
  state: State,
  { address, id }: ImportOptions,
  expansions: readonly ExpandedBlock[],
): Promise<void> {
  const { program, reporter, root, expander } = walk;
  const refuse = (summary: string, detail: string, range?: Range) => void reporter.fail(error(summary, detail, range));
  const block = program.blocks.get(address.configText);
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

  const inputs = [...root.static.variables.values()].map((variable) => root.named(variable).promise);
  await Promise.all([
    ...inputs,
    ...(await root.descendants(block.module)).map((module) => module.named(block.named).promise),
  ]);
  const { kind } = expander.claim(address);
  if (kind === "no-key" || kind === "no-module")
    return refuse("Nowhere to import to", `The configuration has no instance ${address.text}.`);
  const expanded = expansions.find((one) => one.block === block && one.module.address.text === address.module.text);
  const picked = expanded ? await providerAt(expanded, address.key) : !block.providerKey && block.provider;
  const provider = picked && !reporter.hasErrors && (await walk.provider(picked));
  if (provider && !provider.isWhollyKnown) {
    const detail =
      "Its arguments need values that only apply will make known. Use an import block, which can wait for them.";
    return refuse("Provider configuration is not known yet", detail, provider.setup.block?.range);
  }
  const subject = provider && walk.subjectOf(address, provider.address, provider.provider);
  if (!provider || !subject) return;
  const addressFor = addressesBeside(address);
  const imported = await importObjects(subject, { id }, (type) => {
    const own = addressFor(type);
    if (!state.instance(own)?.current) return walk.subjectOf(own, provider.address, provider.provider) || undefined;
    return refuse("Already managed", `The provider also gave an object for ${own.text}, where the state has one.`);
  });
  for (const [own, object] of reporter.take(imported) || [])
    state.setObject(own.address, provider.address, storeObject(object, own.schema));
}

/** Each object gets the name that was asked for, under its own type. More of one type are NAME-1, NAME-2 and so on. */
function addressesBeside({ module, resource, key }: InstanceAddress): (type: string) => InstanceAddress {
  const counts = new Map<string, number>();
  return (type) => {
    const earlier = counts.get(type) ?? 0;
    counts.set(type, earlier + 1);
    const name = earlier === 0 ? resource.name : `${resource.name}-${earlier}`;
    return instanceAddress(module, resourceName("managed", type, name), key);
  };
}

async function readDataAndOutputs({ program, root }: Pick<Walk, "program" | "root">, state: State): Promise<void> {
  const isData = (vertex: Vertex) =>
    vertex.kind === "resource" && vertex.block.resource.name.mode === "data" && !vertex.block.resource.check;
  await Promise.all(
    program.graph.vertices.filter(isData).map((vertex) => force(root, vertex, ({ kind }) => kind === "instance")),
  );
  for (const output of root.static.node.module.outputs.values()) {
    const result = await root.output(output).promise;
    // Other projects may read an output, so a value that it has is not given up for an unknown one.
    if (result && (result.value.isWhollyKnown || !state.outputs.has(output.name)))
      storeOutput(state, output.name, result.value, output.sensitive);
  }
}
