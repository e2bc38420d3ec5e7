import type { EngineHost } from "@planwalk/engine";
import { cloud } from "./cloud.ts";

/** The engine reaches the world only through this: one provider, a clock, and no files at all. */
export const host: EngineHost = {
  providers: (source) => (source.type === "cloud" ? cloud : undefined),
  clock: {
    now: () => new Date(),
    after(milliseconds, callback) {
      const timer = setTimeout(callback, milliseconds);
      return () => clearTimeout(timer);
    },
  },
  functionHost: {
    readFile: () => undefined,
    fileKind: () => undefined,
    listDirectory: () => [],
    workingDirectory: "/",
    homeDirectory: undefined,
    now: () => new Date(),
    randomBytes: (count) => crypto.getRandomValues(new Uint8Array(count)),
  },
};
