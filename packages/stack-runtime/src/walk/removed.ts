import { type AddressStep, ANY_KEY, childStack, componentAddress, ROOT_STACK } from "@planwalk/addrs";
import { error } from "@planwalk/diagnostics";
import { convert, stringType } from "@planwalk/values";
import type { Removed } from "../config/model.ts";
import { componentInstance } from "./components.ts";
import { allOf, joinUpstream, type Upstream } from "./evaluated.ts";
import { expand, held } from "./expand.ts";
import { evaluateAt, type Site } from "./expressions.ts";

/** `number` tells the block from the other `removed` blocks of its stack. */
export async function visitRemoved(outer: Site, removed: Removed, number: number): Promise<void> {
  const fate = removed.destroy ? "destroy" : "forget";
  const address = [outer.stack.address.text, `removed.${number}`].filter(Boolean).join(".");
  const expanded = await expand({ ...outer, fate, removedBy: removed.call.range }, removed.call, address);
  await Promise.all(expanded?.members.map(({ site }) => visitMember(site, removed, address, expanded.isKnown)) ?? []);
}

async function visitMember(member: Site, { from, call }: Removed, address: string, isKnown: boolean): Promise<void> {
  const { walk, address: here } = member.stack;
  const keyed = await allOf(from.map((step) => evaluateStep(member, step)));
  if (!keyed) return;
  const pattern = [...here.steps, ...keyed.map(({ step }) => step)];
  const upstream = joinUpstream(keyed.map((one) => one.upstream));
  // An unknown key may mean any stored instance. Those wait, since it may as well turn out to mean none.
  const isExact = (isKnown && pattern.every(({ key }) => key !== ANY_KEY)) || walk.phase.purpose === "validate";
  const site = isExact ? { ...member, upstream } : { ...member, isTentative: true, upstream: held(upstream, address) };

  const visits = (isExact ? [pattern] : walk.stored.matching(call.kind, pattern)).map((steps) => {
    const stackAt = (end?: number) =>
      steps.slice(0, end).reduce((up, { name, key }) => childStack(up, name, key), ROOT_STACK);
    if (call.kind === "stack") return site.stack.child(site, call, stackAt()).visit();
    const { name = "", key } = steps.at(-1) ?? {};
    return walk.phase.remove(componentInstance(site, call, componentAddress(stackAt(-1), name, key), false));
  });
  await Promise.all(visits);
}

async function evaluateStep(
  site: Site,
  { name, key: expression }: Removed["from"][number],
): Promise<{ step: AddressStep; upstream: Upstream } | undefined> {
  if (!expression) return { step: { name, key: undefined }, upstream: site.upstream };
  const evaluated = await evaluateAt(site, expression);
  if (!evaluated) return undefined;
  const key = convert(evaluated.value, stringType);
  if (key.ok && key.value.kind !== "null" && key.value.marks.length === 0)
    return {
      step: { name, key: key.value.kind === "string" ? key.value.value : ANY_KEY },
      upstream: evaluated.upstream,
    };
  const detail = "The key of an instance is a string that is not null, sensitive or ephemeral.";
  return void site.stack.walk.run.report([error("Invalid address to remove", detail, expression.range)]);
}
