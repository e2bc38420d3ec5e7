import { instanceAddress } from "@planwalk/addrs";
import { type AddressStep, ANY_KEY } from "@planwalk/addrs/internal";
import type { State } from "@planwalk/states";
import { groupedBy } from "../basics/multimap.ts";
import type { Program } from "../program/program.ts";
import { blockOfEndpoint, endpointOf, moduleOf, overlap, type Statement } from "./statement.ts";

/** Adding `count` keeps the object as instance 0, and removing it does the reverse, unless a block moves that resource. */
export function impliedStatements(program: Program, state: State, declared: readonly Statement[]): Statement[] {
  const mentioned = groupedBy(
    declared.flatMap(({ from, to }) => [from, to]),
    blockOfEndpoint,
  );
  const implied: Statement[] = program.config.root.module.dialect.impliesModuleMoves
    ? moduleMoves(program, state, declared)
    : [];
  for (const { address } of state.instances()) {
    const resource = program.blocks.get(address.configText)?.resource;
    if (!resource || resource.forEach || address.key !== (resource.count ? undefined : 0)) continue;
    const from = endpointOf(address);
    const to = endpointOf(instanceAddress(address.module, address.resource, resource.count ? 0 : undefined));
    if (mentioned.get(address.configText)?.some(({ steps }) => overlap({ steps }, { steps: from.steps }))) continue;
    implied.push({ from, to, depth: address.module.steps.length });
  }
  return implied;
}

/** The same for module calls, in the dialect that has it. Keys above the call are left open, as in a `moved` block. */
function moduleMoves({ modules }: Program, state: State, declared: readonly Statement[]): Statement[] {
  const mentioned = new Set(declared.flatMap(({ from, to }) => [from, to].map(blockOfEndpoint)));
  const byCall = new Map<string, Statement>();
  const stored = new Map(Array.from(state.instances(), ({ address: { module } }) => [module.text, module.steps]));
  for (const steps of stored.values()) {
    for (const [depth, { name, key }] of steps.entries()) {
      const path = moduleOf(steps.slice(0, depth + 1)).path.text;
      const call = modules.get(path)?.node.call;
      if (!call || call.forEach || key !== (call.count ? undefined : 0) || mentioned.has(path)) continue;
      const above = steps.slice(0, depth).map(({ name }): AddressStep => ({ name, key: ANY_KEY }));
      const to = { steps: [...above, { name, key: call.count ? 0 : undefined }] };
      byCall.set(path, { from: { steps: [...above, { name, key }] }, to, depth });
    }
  }
  return [...byCall.values()];
}
