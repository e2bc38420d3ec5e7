import { type InstanceKey, instanceAddress } from "@planwalk/addrs";
import type { Resource } from "@planwalk/configs";
import { joinWaits, type Wait } from "@planwalk/deferring";
import { checkConditions, type Evaluated, type Expanded, evaluateBody, Instances, type Site } from "@planwalk/eval";
import { staticPath } from "@planwalk/hcl";
import type { Expansion } from "@planwalk/instances";
import type { Desired, Subject } from "@planwalk/lifecycle";
import { blockType } from "@planwalk/schema";
import { unknownValue, type Value, withMarks } from "@planwalk/values";
import type { Block } from "../program/block.ts";
import type { ConfiguredProvider } from "./configure.ts";
import type { Pass } from "./pass.ts";
import { subjectFor } from "./subjects.ts";

/** A declared instance, or the placeholder for unknown ones, ready to be worked on. */
export interface Instance {
  readonly pass: Pass;
  readonly block: Block;
  readonly expansion: Expansion;
  readonly site: Site;
  readonly subject: Subject;
  readonly provider: ConfiguredProvider;
}

export function instanceAt(
  pass: Pass,
  block: Block,
  expanded: Expanded,
  provider: ConfiguredProvider,
  key: InstanceKey,
): Instance | undefined {
  const address = instanceAddress(expanded.module.address, block.resource.name, key);
  const subject = subjectFor(pass, address, block.provider, provider.provider);
  const site = expanded.siteOf(key, address.text);
  return subject && { pass, block, expansion: expanded.expansion, site, subject, provider };
}

export function evaluateArguments(instance: Instance): Promise<Evaluated | undefined> {
  const { site, block } = instance;
  return block.resource.preconditions.length === 0 ? evaluateBody(site, block.body) : evaluateGuarded(instance);
}

/** Preconditions come first, since they may guard the arguments. */
async function evaluateGuarded(instance: Instance): Promise<Evaluated | undefined> {
  const checked = await checkPreconditions(instance);
  const config = checked && (await evaluateBody(instance.site, instance.block.body));
  return checked && config && { value: config.value, wait: joinWaits([checked.wait, config.wait]) };
}

export function checkPreconditions(instance: Instance): Promise<{ readonly wait?: Wait | undefined } | undefined> {
  return check(instance, instance.site, instance.block.resource.preconditions);
}

export function checkPostconditions(
  instance: Instance,
  self: Value,
): Promise<{ readonly wait?: Wait | undefined } | undefined> | { wait?: undefined } {
  const { postconditions } = instance.block.resource;
  return postconditions.length === 0 ? {} : check(instance, siteWithSelf(instance, self), postconditions);
}

function check({ pass, block, subject }: Instance, site: Site, conditions: Resource["preconditions"]) {
  const { name, preconditions, postconditions } = block.resource;
  const total = preconditions.length + postconditions.length;
  const checked = { kind: "resource", name: name.text, address: subject.address.text, total } as const;
  return checkConditions(site, conditions, checked, pass.phase.failedCondition);
}

/** Where `self` and the instance's own address are the new object. Its siblings are not settled yet. */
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

/** Instances that cannot be listed are unknown. A block that is not repeated still has its type (P4). */
export function unlistedInstances(block: Block, { expansion, wait }: Expanded): Instances {
  const one = unknownInstance(block);
  return Instances.of({ value: expansion.kind === "single" ? one : withMarks(unknownValue(), one.marks), wait });
}

export function desiredOf(
  { pass, block }: Instance,
  config: Value,
  { forceReplace, preventDestroy }: Pick<Desired, "forceReplace" | "preventDestroy"> = block.resource,
): Desired {
  const { ignoreChanges } = block.resource;
  return {
    config,
    ignoreChanges: ignoreChanges === "all" ? "all" : ignoreChanges.map((steps) => staticPath(steps) ?? []),
    createBeforeDestroy: pass.run.program.graph.createsBeforeDestroying(block),
    preventDestroy,
    forceReplace,
  };
}
