import { hasErrors } from "@planwalk/diagnostics";
import { State } from "@planwalk/states";
import { StateSession } from "../session.ts";
import { type Backend, DEFAULT_WORKSPACE, type StateStore } from "../store.ts";

export interface Shelf {
  store(name: string): StateStore;
  names(): Promise<readonly string[]>;
  remove(name: string): Promise<void>;
}

/** A backend on which a workspace exists by having a state, if only an empty one. */
export function backendOn({ store, names, remove }: Shelf): Backend {
  return {
    store,
    remove,
    async workspaces() {
      return [DEFAULT_WORKSPACE, ...(await names()).filter((name) => name !== DEFAULT_WORKSPACE).sort()];
    },
    async create(name, codec) {
      const session = await StateSession.open(store(name), { operation: "workspace new" }, { codec });
      const problems = [...session.diagnostics];
      if (session.ok && !session.value.file) problems.push(...(await session.value.save(new State())));
      if (session.ok) problems.push(...(await session.value.close()));
      if (hasErrors(problems)) throw new Error(problems.map(({ detail }) => detail).join(" "));
    },
  };
}
