import { type AddressStep, ANY_KEY, childStack, componentAddress, ROOT_STACK } from "@planwalk/addrs/internal";
import { joinWaits } from "@planwalk/deferring";
import { allOf, error, FAILED, type OrFailed } from "@planwalk/diagnostics/internal";
import { evaluateAt, type Site, type Waiting } from "@planwalk/eval/internal";
import { convert, stringType } from "@planwalk/values";
import type { Removed } from "../config/model.ts";
import { componentInstance } from "./components.ts";
import { membersOf, waitForUnknown } from "./members.ts";
import type { Position } from "./walk.ts";

/** `number` tells the block from the other `removed` blocks of its stack. */
export async function visitRemoved(outer: Position, removed: Removed, number: number): Promise<void> {
  const fate = removed.destroy ? "destroy" : "forget";
  const address = [outer.stack.address.text, `removed.${number}`].filter(Boolean).join(".");
  const members = await membersOf(
    { ...outer, fate, removedBy: removed.call.range },
    removed.call,
    address,
    (position) => position,
  );
  if (members)
    await Promise.all(
      Array.from(members.byKey.values(), (member) => visitMember(member, removed, address, members.isKnown)),
    );
}

async function visitMember(
  member: Position,
  { from, call }: Removed,
  address: string,
  isKnown: boolean,
): Promise<void> {
  const { walk, address: here } = member.stack;
  const keyed = allOf(await Promise.all(from.map((step) => evaluateStep(member.site, step))));
  if (!keyed) return;
  const pattern = [...here.steps, ...keyed.map(({ step }) => step)];
  const keyedBy = { ...member, after: [...member.after, ...from.flatMap(({ key }) => key ?? [])] };
  const upstream = joinWaits(keyed.map(({ wait }) => wait));

  // An unknown key may mean any stored instance. Those wait, since it may as well turn out to mean none.
  const isExact = (isKnown && pattern.every(({ key }) => key !== ANY_KEY)) || walk.phase.purpose === "validate";
  const wait = isExact ? upstream : await waitForUnknown(keyedBy, upstream, address);
  const position = { ...keyedBy, isTentative: member.isTentative || !isExact, site: { ...member.site, wait } };
  const visits = (isExact ? [pattern] : walk.stored.matching(call.kind, pattern)).map((steps) => {
    const stackAt = (end?: number) =>
      steps.slice(0, end).reduce((up, { name, key }) => childStack(up, name, key), ROOT_STACK);
    if (call.kind === "stack") return member.stack.child(position, call, stackAt()).visit();
    const { name = "", key } = steps.at(-1) ?? {};
    return walk.phase.remove(componentInstance(position, call, componentAddress(stackAt(-1), name, key)));
  });
  await Promise.all(visits);
}

async function evaluateStep(
  site: Site,
  { name, key: expression }: Removed["from"][number],
): Promise<OrFailed<Waiting & { step: AddressStep }>> {
  if (!expression) return { step: { name, key: undefined }, wait: site.wait };
  const evaluated = await evaluateAt(site, expression);
  if (!evaluated) return FAILED;
  const key = convert(evaluated.value, stringType);
  if (key.ok && key.value.kind !== "null" && key.value.marks.length === 0)
    return { step: { name, key: key.value.kind === "string" ? key.value.value : ANY_KEY }, wait: evaluated.wait };
  const detail = "The key of an instance is a string that is not null, sensitive or ephemeral.";
  return site.reporter.fail(error("Invalid address to remove", detail, expression.range));
}
