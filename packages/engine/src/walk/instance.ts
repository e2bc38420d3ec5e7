import { type InstanceAddress, type InstanceKey, instanceAddress } from "@planwalk/addrs";
import type { Resource } from "@planwalk/configs/internal";
import { joinWaits } from "@planwalk/deferring";
import type { Diagnostic, OrFailed } from "@planwalk/diagnostics/internal";
import {
  checkConditions,
  type Evaluated,
  type Expanded,
  evaluateBody,
  Instances,
  type ModuleInstance,
  type Site,
  type Waiting,
} from "@planwalk/eval/internal";
import { staticPath } from "@planwalk/hcl";
import type { Expansion } from "@planwalk/instances";
import type { Desired, Subject } from "@planwalk/lifecycle";
import { blockType } from "@planwalk/schema/internal";
import { unknownValue, type Value, withMarks } from "@planwalk/values";
import type { Block } from "../program/block.ts";
import { blockIn, type Program } from "../program/program.ts";
import type { ConfiguredProvider } from "./configure.ts";
import type { Walk } from "./walk.ts";

/** A declared instance, or the placeholder for unknown ones, ready to be worked on. */
export interface Instance {
  readonly module: ModuleInstance;
  readonly block: Block;
  readonly expansion: Expansion;
  readonly site: Site;
  readonly subject: Subject;
  readonly provider: ConfiguredProvider;
  readonly failedCondition: Diagnostic["severity"];
}

/** A resource block in one module instance, once its `count` or `for_each` has been evaluated. */
export interface ExpandedBlock extends Expanded {
  readonly module: ModuleInstance;
  readonly block: Block;
}

/** A resource whose type is unknown has been reported, and fails. */
export async function expandBlock(
  program: Program,
  module: ModuleInstance,
  resource: Resource,
): Promise<OrFailed<ExpandedBlock>> {
  const block = blockIn(program, module, resource);
  const expanded = block !== undefined && (await module.expandResource(resource));
  return expanded && { ...expanded, module, block };
}

export function addressIn({ module, block }: ExpandedBlock, key: InstanceKey): InstanceAddress {
  return instanceAddress(module.address, block.resource.name, key);
}

export function instanceAt(
  { subjectOf, phase }: Pick<Walk, "subjectOf" | "phase">,
  expanded: ExpandedBlock,
  provider: ConfiguredProvider,
  key: InstanceKey,
): OrFailed<Instance> {
  const { module, block, expansion } = expanded;
  const address = addressIn(expanded, key);
  const subject = subjectOf(address, provider.address, provider.provider);
  const site = expanded.siteOf(key, address.text);
  return subject && { module, block, expansion, site, subject, provider, failedCondition: phase.failedCondition };
}

export function evaluateArguments(instance: Instance): Promise<OrFailed<Evaluated>> {
  const { site, block } = instance;
  return block.resource.preconditions.length === 0 ? evaluateBody(site, block.body) : evaluateGuarded(instance);
}

/** Preconditions come first, since they may guard the arguments. */
async function evaluateGuarded(instance: Instance): Promise<OrFailed<Evaluated>> {
  const checked = await checkPreconditions(instance);
  const config = checked && (await evaluateBody(instance.site, instance.block.body));
  return checked && config && { value: config.value, wait: joinWaits([checked.wait, config.wait]) };
}

export function checkPreconditions(instance: Instance): Promise<OrFailed<Waiting>> {
  return check(instance, instance.site, instance.block.resource.preconditions);
}

export function checkPostconditions(instance: Instance, self: Value): Promise<OrFailed<Waiting>> | Waiting {
  const { postconditions } = instance.block.resource;
  return postconditions.length === 0 ? {} : check(instance, siteWithSelf(instance, self), postconditions);
}

function check({ block, subject, failedCondition }: Instance, site: Site, conditions: Resource["preconditions"]) {
  const { name, preconditions, postconditions } = block.resource;
  const total = preconditions.length + postconditions.length;
  const checked = { kind: "resource", name: name.text, address: subject.address.text, total } as const;
  return checkConditions(site, conditions, checked, failedCondition);
}

/** Where `self` and the instance's own address are the new object. Its siblings are not finished yet. */
export function siteWithSelf({ site, expansion, subject, block }: Instance, self: Value): Site {
  const sibling = { value: unknownInstance(block) };
  return {
    ...site,
    self,
    own: new Instances(expansion, (key) => (key === subject.address.key ? { value: self } : sibling)),
  };
}

export function unknownInstance({ schema, resource }: Block): Value {
  return withMarks(unknownValue(blockType(schema.block)), resource.name.mode === "ephemeral" ? ["ephemeral"] : []);
}

/** Instances that cannot be listed are unknown. A block that is not repeated still has its type. */
export function unlistedInstances({ block, expansion, wait }: ExpandedBlock): Instances {
  const one = unknownInstance(block);
  return Instances.of({ value: expansion.kind === "single" ? one : withMarks(unknownValue(), one.marks), wait });
}

export function desiredOf(
  { block }: Instance,
  config: Value,
  { forceReplace, preventDestroy }: Pick<Desired, "forceReplace" | "preventDestroy"> = block.resource,
): Desired {
  const { ignoreChanges } = block.resource;
  return {
    config,
    ignoreChanges: ignoreChanges === "all" ? "all" : ignoreChanges.map((steps) => staticPath(steps) ?? []),
    createBeforeDestroy: block.createsBeforeDestroying(),
    skipDestroy: block.resource.skipDestroy,
    preventDestroy,
    forceReplace,
  };
}
