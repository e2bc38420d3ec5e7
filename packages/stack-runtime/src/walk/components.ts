import { type ComponentAddress, componentAddress } from "@planwalk/addrs";
import type { Component, ComponentCall } from "../config/model.ts";
import { assignProviders } from "../providers/assign.ts";
import { allOf, joinUpstream, lazy } from "./evaluated.ts";
import { expand, valueOfBlock } from "./expand.ts";
import type { Site } from "./expressions.ts";
import { evaluateInputs } from "./inputs.ts";
import type { Cell } from "./stack-instance.ts";
import type { ComponentInstance } from "./walk.ts";

export function componentInstance(
  site: Site,
  call: ComponentCall,
  address: ComponentAddress,
  takesInputs: boolean,
): ComponentInstance {
  const { module, range } = call;
  const { fate, removedBy, isTentative } = site;
  const evaluateArguments = async () => {
    const [inputs, assigned] = await Promise.all([
      takesInputs ? evaluateInputs(site, call, module.config.root.module.variables) : { ...site, values: undefined },
      assignProviders(site, call),
    ]);
    if (!inputs || !assigned) return undefined;
    const upstream = joinUpstream([inputs.upstream, assigned.upstream]);
    return { inputs: inputs.values, providers: assigned.providers, upstream };
  };
  const isHeld = site.upstream.heldBy !== undefined;
  return { address, module, range, fate, removedBy, isTentative, isHeld, arguments: lazy(evaluateArguments) };
}

/** Each instance is handed to the phase once, however many ask for its value. */
export function componentCell(site: Site, component: Component): Cell {
  const { address: stack, walk } = site.stack;
  const { blockText } = componentAddress(stack, component.name);
  const block = lazy(async () => {
    const expanded = await expand(site, component, blockText);
    const instances = expanded?.members.map((member) =>
      componentInstance(member.site, component, componentAddress(stack, component.name, member.key), true),
    );
    return expanded && instances && { expanded, instances };
  });
  const resultOf = async (instance: ComponentInstance) => {
    if (site.fate === "keep") return walk.phase.keep(instance);
    const value = await walk.phase.lastValue(instance);
    return value && { value, isComplete: true };
  };

  const value = lazy(async () => {
    const found = await block();
    const results = found && (await allOf(found.instances.map(resultOf)));
    if (!found || !results) return undefined;
    const { expanded, instances } = found;
    const unfinished = instances.find((_, index) => !results[index]?.isComplete);
    // With no instance to pass the order on, whatever decided that there is none must come first itself.
    const needs = new Set([blockText, ...(instances.length === 0 ? expanded.upstream.needs : [])]);
    return {
      value: valueOfBlock(
        expanded,
        results.map((result) => result.value),
      ),
      upstream: { needs, heldBy: unfinished?.address.text ?? expanded.upstream.heldBy },
    };
  });
  const remove = async () => Promise.all((await block())?.instances.map((one) => walk.phase.remove(one)) ?? []);
  return { value, visit: site.fate === "keep" ? value : remove, whole: async () => (await value())?.upstream };
}
