import { setTimeout as sleep } from "node:timers/promises";
import type { Config } from "@planwalk/configs";
import type { EngineHost } from "@planwalk/engine";
import type { FunctionHost } from "@planwalk/functions/internal";
import type { ProviderFactories } from "@planwalk/providers/internal";
import { occasionalPause } from "../signals.ts";
import { dialectNameOf } from "./dialect.ts";
import { shellName } from "./shell-name.ts";
import type { Workdir } from "./workdir.ts";

const LONGEST_TIMER = 2 ** 31 - 1;

export function functionHostOf(workdir: Pick<Workdir, "dir" | "env" | "folder" | "options">): FunctionHost {
  const depth = workdir.env.TF_TEMPLATE_RECURSION_DEPTH ?? "";
  return {
    ...workdir.folder,
    dialect: dialectNameOf(workdir),
    templateDepth: /^\d+$/.test(depth) ? Number(depth) : undefined,
    workingDirectory: shellName(workdir.dir, workdir.env),
    homeDirectory: workdir.env.HOME ?? workdir.env.USERPROFILE,
    now: () => new Date(),
    randomBytes: (count) => globalThis.crypto.getRandomValues(new Uint8Array(count)),
    digest(algorithm, bytes) {
      const { getFips, hash } = process.getBuiltinModule("node:crypto");
      // In FIPS mode OpenSSL refuses MD5.
      return getFips() ? undefined : hash(algorithm, bytes, "buffer");
    },
  };
}

/** The value of `path.cwd`. */
export function startDirOf({ options, dir, env }: Pick<Workdir, "options" | "dir" | "env">): string {
  return shellName(options.startDir ?? dir, env);
}

const clock: EngineHost["clock"] = {
  now: () => new Date(),
  after(milliseconds, callback) {
    // Node would run a longer timer at once.
    const timer = setTimeout(callback, Math.min(milliseconds, LONGEST_TIMER));
    return () => clearTimeout(timer);
  },
};

function usesProvisioners(config: Pick<Config, "modules">): boolean {
  return config.modules.some(({ module }) =>
    [...module.resources.values(), ...module.removed].some((block) => block.provisioners.length > 0),
  );
}

export async function engineHostOf(
  workdir: Workdir,
  config: Pick<Config, "modules">,
  providers: ProviderFactories,
  workspaceName: string,
): Promise<EngineHost> {
  const plugins = usesProvisioners(config) ? await import("@planwalk/plugins") : undefined;
  const provisioners = plugins?.builtinProvisioners({ cwd: workdir.dir, env: workdir.env });
  return {
    providers,
    provisioners,
    functionHost: functionHostOf(workdir),
    clock,
    // An abort only ends the wait: the plan that follows reports it.
    sleep: (milliseconds, signal) => sleep(milliseconds, undefined, { signal }).catch(() => {}),
    pause: occasionalPause(),
    workspaceName,
    startDir: startDirOf(workdir),
    limits: workdir.limits.values,
  };
}
