import { childStack } from "@planwalk/addrs";
import { objectValue } from "@planwalk/values";
import type { StackCall } from "../config/model.ts";
import { allOf, type Evaluated, joinUpstream, lazy } from "./evaluated.ts";
import { expand, valueOfBlock } from "./expand.ts";
import type { Site } from "./expressions.ts";
import type { Cell, StackInstance } from "./stack-instance.ts";

export function embeddedCell(site: Site, call: StackCall): Cell {
  const { stack } = site;
  const block = lazy(async () => {
    const expanded = await expand(site, call, childStack(stack.address, call.name).text);
    const children = expanded?.members.map((member) =>
      stack.child(member.site, call, childStack(stack.address, call.name, member.key)),
    );
    return expanded && children && { expanded, children };
  });
  return {
    value: lazy(async () => {
      const found = await block();
      const results = found && (await allOf(found.children.map(outputsOf)));
      if (!found || !results) return undefined;
      return {
        value: valueOfBlock(
          found.expanded,
          results.map(({ value }) => value),
        ),
        upstream: joinUpstream([found.expanded.upstream, ...results.map(({ upstream }) => upstream)]),
      };
    }),
    whole: lazy(async () => {
      const found = await block();
      const cells = found?.children.flatMap((child) => [...child.named.values()]);
      const upstreams = cells && (await allOf(cells.flatMap((cell) => cell.whole?.() ?? [])));
      return found && upstreams && joinUpstream([found.expanded.upstream, ...upstreams]);
    }),
    visit: async () => Promise.all((await block())?.children.map((child) => child.visit()) ?? []),
  };
}

async function outputsOf({ outputs }: StackInstance): Promise<Evaluated | undefined> {
  const results = await allOf(
    Array.from(outputs, async ([name, output]) => {
      const evaluated = await output();
      return evaluated && { name, ...evaluated };
    }),
  );
  if (!results) return undefined;
  const value = objectValue(results.map(({ name, value }) => [name, value]));
  return { value, upstream: joinUpstream(results.map(({ upstream }) => upstream)) };
}
