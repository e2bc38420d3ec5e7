import type { ProviderObject } from "@planwalk/providers/internal";
import type { LiveObject } from "@planwalk/states";
import { presentIdentity } from "./contract/identity.ts";

/** What the state knows about an object and its provider does not. */
type History = Pick<LiveObject, "status" | "dependencies" | "createBeforeDestroy" | "skipDestroy" | "unknownFields">;

const NEW: History = { status: "ready", dependencies: [], createBeforeDestroy: false };

/** The object that a provider's answer describes, with the history of the one that it follows. */
export function liveObject(answer: ProviderObject, history: History = NEW): LiveObject {
  return {
    value: answer.value,
    status: history.status,
    private: answer.private,
    identity: presentIdentity(answer.identity),
    dependencies: history.dependencies,
    createBeforeDestroy: history.createBeforeDestroy,
    skipDestroy: history.skipDestroy,
    unknownFields: history.unknownFields,
  };
}
