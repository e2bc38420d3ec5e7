import { childPath, type InstanceAddress, type ModulePath } from "@planwalk/addrs/internal";
import type { Removed } from "@planwalk/configs/internal";
import type { StaticModule } from "@planwalk/eval/internal";
import type { EngineHost } from "../basics/options.ts";
import { type PreparedProvisioner, prepareProvisioners } from "./provisioners.ts";

/** A `removed` block, with its address made absolute. */
export interface Removal {
  readonly block: Removed;
  readonly declaredIn: StaticModule;
  /** The module that is removed, or that holds the resource. */
  readonly path: ModulePath;
  readonly provisioners: readonly PreparedProvisioner[];
}

export function prepareRemovals(modules: Iterable<StaticModule>, host: EngineHost): Removal[] {
  return [...modules].flatMap((declaredIn) =>
    declaredIn.node.module.removed.map((block) => ({
      block,
      declaredIn,
      path: block.from.module.path.names.reduce((path, name) => childPath(path, name), declaredIn.node.path),
      provisioners: prepareProvisioners(block, host),
    })),
  );
}

/** Where blocks overlap, any that forgets an object wins. */
export function isForgotten(removals: readonly Removal[], address: InstanceAddress): boolean {
  return removals.some((removal) => !removal.block.destroy && covers(removal, address));
}

/** A block for the resource itself comes before one for a module around it. */
export function removalOf(removals: readonly Removal[], address: InstanceAddress): Removal | undefined {
  const covering = removals.filter((removal) => covers(removal, address));
  return covering.find(({ block }) => block.from.kind === "resource") ?? covering[0];
}

function covers({ block: { from }, path }: Removal, { module, resource }: InstanceAddress): boolean {
  if (from.kind === "resource") return from.resource.text === resource.text && path.text === module.path.text;
  return path.names.every((name, depth) => name === module.path.names[depth]);
}
