import type { Target } from "@planwalk/addrs/internal";
import { reachable } from "@planwalk/eval/internal";
import type { State, StoredInstance } from "@planwalk/states/internal";
import { groupedBy } from "../basics/multimap.ts";
import { excludes } from "../program/exclusion.ts";
import type { Program } from "../program/program.ts";
import { objectsOf } from "./removal.ts";

/** Rule: nothing is destroyed that an excluded object depends on. `isLeftOut` names more objects that stay as they are. */
export function sparedInstances(
  { blocks }: Program,
  state: State,
  targets: readonly Target[],
  isLeftOut: (instance: StoredInstance) => boolean = () => false,
): Set<StoredInstance> {
  const instances = [...state.instances()];
  const byBlock = groupedBy(instances, ({ address }) => address.configText);
  return reachable(
    instances.filter((one) => isLeftOut(one) || targets.some((target) => excludes(target, one.address))),
    (instance) => {
      const { module, configText } = instance.address;
      const stored = objectsOf(instance).flatMap((object) => object.stored.dependencies);
      return [...new Set([...stored, ...(blocks.get(configText)?.dependencies() ?? [])])]
        .flatMap((name) => byBlock.get(name) ?? [])
        .filter(({ address }) => address.module.path.text !== module.path.text || address.module.text === module.text);
    },
  );
}
