import { instanceAddress } from "@planwalk/addrs";
import type { State } from "@planwalk/states";
import { groupedBy } from "../basics/multimap.ts";
import type { Program } from "../program/program.ts";
import { blockOfEndpoint, endpointOf, overlap, type Statement } from "./statement.ts";

/** Adding `count` keeps the object as instance 0, and removing it does the reverse, unless a block moves that resource. */
export function impliedStatements(program: Program, state: State, declared: readonly Statement[]): Statement[] {
  const mentioned = groupedBy(
    declared.flatMap(({ from, to }) => [from, to]),
    blockOfEndpoint,
  );
  const implied: Statement[] = [];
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
